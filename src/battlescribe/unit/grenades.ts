/** Grenades have weapon profiles, but the rules treat them apart. */
const GRENADES: [RegExp, string][] = [
  [/frag|assault gren|plasma gren|stikkbomb/i, "Assault Grenades"],
  [/photon|defensive|blight gren/i, "Defensive Grenades"],
  [/krak/i, "Krak Grenades"],
  [/psyk-?out/i, "Psyk-out Grenades"],
  [/haywire|\bemp\b/i, "Haywire Grenades"],
  [/melta|tankbusta/i, "Melta Bombs"],
];

/** The rules that a name stands for, if it is that of grenades. */
export function grenadesIn(name: string): string[] | undefined {
  if (!/grenades?\b|melta ?bomb|stikkbombs?$|tankbusta bomb/i.test(name) || /launcher|gauntlet|pack/i.test(name))
    return undefined;
  const rules = GRENADES.filter(([pattern]) => pattern.test(name)).map(([, rule]) => rule);
  return rules.length > 0 ? rules : [name.replace(/\s*\(.*/, "")];
}
