/** A paragraph, or a list of them. Either may hold links within the site, written `[label](/path)`. */
type Block = string | readonly string[];

export interface Section {
  readonly heading: string;
  readonly body: readonly Block[];
}

export const PROSE_LINK = /\[([^\]]+)\]\((\/[^)]*)\)/g;

export const plainText = ({ body }: Section): string => body.flat().join(' ').replace(PROSE_LINK, '$1');
