// Ahrbol's rules. The server words each game's, since the terminal shows them too.

import { language, t } from "/js/i18n.js";

export const rulesOf = (variant, phrases) =>
  phrases.how_to_play[variant]?.[language()] ??
  t("All five games in a row. The champion gets a certificate.");

export const howToPlay = ({ variants, phrases }) =>
  variants.flatMap((variant) => [
    { title: phrases.titles[variant][language()] },
    rulesOf(variant, phrases),
  ]);
