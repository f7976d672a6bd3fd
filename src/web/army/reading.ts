import { computed, signal } from "@preact/signals";
import type { ArmyList } from "../../list/list.js";
import { isRoster } from "../file-names.js";
import { NEVER, reader } from "../run/pool.js";
import { messageOf, Work } from "../run/work.js";
import { files } from "../state/imports.js";
import { notify } from "../state/notice.js";
import type { ReadArmy } from "../worker/armies.js";
import { changeSetup, PASTED, type Side, setup } from "./setup.js";

const NONE: File[] = [];
const usesCatalogues = computed(() => setup.value.usesCatalogues);

export const importedCatalogues = computed(() => files.value?.filter(({ name }) => !isRoster(name)) ?? NONE);
export const catalogues = computed(() => (usesCatalogues.value ? importedCatalogues.value : NONE));

function readingOf(textOf: () => string): Work<ReadArmy> {
  const text = computed(textOf);
  return new Work(async (signal, give) => give(await reader.run(signal, "armyIn", text.value, catalogues.value)));
}

export const readings: Record<Side, Work<ReadArmy>> = {
  list: readingOf(() => setup.value.list),
  enemy: readingOf(() => (setup.value.against === PASTED ? setup.value.enemy : "")),
};

/** The list as it was last edited, until its text has been written and read again. */
const edit = signal<{ list: ArmyList; text?: string }>();

export const shownList = computed((): ArmyList | undefined => {
  const read = readings.list.latest.value;
  const isAhead =
    edit.value &&
    (edit.value.text === undefined || (edit.value.text === setup.value.list && read?.text !== edit.value.text));
  return isAhead ? edit.value?.list : read?.list;
});

/** Writes an edited list out in place of the text. It says whether it could. */
export async function rewrite(list: ArmyList, what?: string): Promise<boolean> {
  edit.value = { list };
  try {
    const text = await reader.run(
      NEVER,
      "listText",
      list,
      readings.list.latest.value?.army?.skipped ?? [],
      catalogues.value,
    );
    if (edit.value?.list !== list) return false;
    changeSetup({ list: text }, what);
    edit.value = { list, text };
    return true;
  } catch (error) {
    if (edit.value?.list === list) edit.value = undefined;
    notify(messageOf(error).replace(/^units\.\S+: /gm, ""), true);
    return false;
  }
}

/** Puts other text in place of one line. */
export function mend(side: Side, line: number, text: string): void {
  changeSetup({
    [side]: setup.value[side]
      .split("\n")
      .with(line - 1, text)
      .join("\n"),
  });
}
