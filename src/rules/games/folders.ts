/** A game's folder is its id in kebab case, among the rules and the views alike. */
export const folderOf = (gameId: string): string => gameId.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
