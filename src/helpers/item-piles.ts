/** A pile may be locked, or a merchant, and only Item Piles knows what a click or a drop on it then means. */
export const isItemPile = (token: TokenDocument): boolean =>
  "itempiles" in game && game.itempiles?.API.isValidItemPile?.(token) === true;
