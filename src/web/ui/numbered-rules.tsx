import type { ReactNode } from 'react';

export function NumberedRules({ rules }: { rules: readonly string[] }): ReactNode {
  return (
    <ol className="grid list-decimal gap-2 pl-5 leading-6 marker:font-bold marker:text-brand">
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}
