import { type Element, elements, numberAt, pointsOf, textAt, valueOfCharacteristic } from "../files/xml.js";
import { columns, type InfoItem, isFormationCategory, roleIn, type Selection } from "../selection.js";

const shown = (element: Element): boolean => element.hidden !== "true";

function profileOf(profile: Element): InfoItem {
  const characteristics = elements(profile, "characteristics", "characteristic");
  return {
    name: textAt(profile, "name"),
    values: columns(characteristics.map((each) => [textAt(each, "name"), valueOfCharacteristic(each)])),
  };
}

function rulesOf(parent: Element): InfoItem[] {
  return elements(parent, "rules", "rule")
    .filter(shown)
    .map((rule) => ({ name: textAt(rule, "name"), values: { description: textAt(rule, "description") } }));
}

function selectionOf(element: Element, holder?: Element): Selection {
  const categories = [...elements(element, "categories", "category"), ...(holder ? [holder] : [])].map((category) =>
    textAt(category, "name"),
  );
  return {
    name: textAt(element, "name"),
    customName: textAt(element, "customName"),
    type: textAt(element, "type"),
    number: Math.max(1, Math.round(numberAt(element, "number"))),
    points: pointsOf(element),
    isFormation: categories.some(isFormationCategory),
    slot: roleIn(categories),
    group: textAt(element, "entryGroupId"),
    profiles: elements(element, "profiles", "profile").filter(shown).map(profileOf),
    rules: rulesOf(element),
    children: elements(element, "selections", "selection").map((child) => selectionOf(child)),
  };
}

/** A detachment's selections, and the rules that it gives them. */
export interface Detachment {
  catalogue: string;
  selections: Selection[];
  rules: InfoItem[];
}

/** Every force of a roster, those within others included. Format 1.15 files selections under categories. */
export function detachmentsOf(parent: Element): Detachment[] {
  return elements(parent, "forces", "force").flatMap((force) => {
    const holders = [force, ...elements(force, "categories", "category")];
    const selections = holders.flatMap((holder) =>
      elements(holder, "selections", "selection").map((each) =>
        selectionOf(each, holder === force ? undefined : holder),
      ),
    );
    return [{ catalogue: textAt(force, "catalogueName"), selections, rules: rulesOf(force) }, ...detachmentsOf(force)];
  });
}
