import { createRoot } from 'react-dom/client';
import { present } from '#rules/present.ts';
import { preInfo } from '#web/lib/pre-info.ts';

createRoot(present(document.getElementById('root'))).render(<h1>{preInfo.siteBaseConfig.title}</h1>);
