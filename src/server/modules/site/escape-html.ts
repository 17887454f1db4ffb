export const escapeHtml = (typed: string): string => typed.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
