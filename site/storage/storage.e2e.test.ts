import type { Page } from "playwright";
import { expect, test } from "vitest";
import { useBrowser } from "../testing/browser.ts";
import { useCourse } from "../testing/host.ts";
import {
  button,
  downloaded,
  editorReady,
  editorText,
  grade,
  openExercise,
  openFile,
  solution,
  typeAtEnd,
} from "../testing/student.ts";

const newPage = useBrowser();
const site = useCourse();

async function restoreLatest(page: Page): Promise<void> {
  await button(page, "History").click();
  await button(page, "Restore this version").click();
}

test("drafts and settings survive a reload, nothing runs on load, and what is replaced comes back", async () => {
  const page = await newPage();
  await openExercise(page, site.url);
  await typeAtEnd(page, "// typed");
  await button(page, "Settings").click();
  await page.getByLabel("Dark").check();
  await page.getByLabel("Large", { exact: true }).check();
  await page.getByLabel("Screen-reader mode").check();
  await page.reload();
  expect(await editorText(page)).toContain("// typed");
  await page.getByText("Ready when you are").waitFor();
  expect(await page.locator("html").evaluate((html) => [html.dataset.theme, html.style.fontSize])).toEqual([
    "dark",
    "120%",
  ]);
  // Only in screen-reader mode does Monaco put the code into its text area.
  await typeAtEnd(page, "");
  await expect
    .poll(() => page.getByRole("textbox", { name: "Your code" }).inputValue())
    .toContain("function towers");

  await page.getByLabel("Language").selectOption("typescript");
  await expect.poll(() => editorText(page)).toContain("n: number");
  await page.getByRole("link", { name: "Exercises" }).click();
  await page.getByRole("link", { name: "Open Towers of Hanoi" }).click();
  expect(await editorText(page), "a draft comes before the chosen language's starter").toContain("// typed");
  await page.getByLabel("Language").selectOption("typescript");
  await openFile(page, "other.js", "// opened");
  await expect.poll(() => editorText(page)).toBe("// opened");
  await restoreLatest(page);
  await expect.poll(() => editorText(page)).toContain("// typed");
  await button(page, "Reset").click();
  await expect.poll(() => editorText(page)).not.toContain("// typed");
  await restoreLatest(page);
  await expect.poll(() => editorText(page)).toContain("// typed");
});

test("work is exported, cleared from the machine and imported again", async () => {
  const page = await newPage();
  await openExercise(page, site.url);
  await page.evaluate(() => localStorage.setItem("another-app", "stays"));
  await grade(page, "towers.js", solution("swapped-arguments.js"));
  await button(page, "Your work").click();
  const { name, text } = await downloaded(page, "Export work");
  await button(page, "Clear this machine").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Yes, delete it all for good").click()]);
  expect(await editorText(page)).not.toContain("console.log(`Move");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another-app"]);

  await button(page, "Your work").click();
  const importText = (content: string) =>
    page
      .getByLabel("Import work")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await importText(text.slice(0, 80));
  await page.getByText("is damaged").waitFor();
  await importText(text);
  await page.getByText("Imported 1 draft.").waitFor();
  await button(page, "Close").click();
  await expect.poll(() => editorText(page)).toContain("towers(n - 1, to, aux, from)");
  await page.getByRole("link", { name: "Exercises" }).click();
  await page.getByText("Best so far").waitFor();
});

test("a full store is reported, guards the tab, and is written again once there is room", async () => {
  const page = await newPage();
  await openExercise(page, site.url);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await typeAtEnd(page, "// precious");
  await page.getByRole("alert").getByText("storage is full").waitFor();
  expect((await downloaded(page, "Export work")).text).toContain("// precious");
  const guarded = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await guarded()).toBe(true);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await typeAtEnd(page, "!");
  await page.getByText("storage is full").waitFor({ state: "detached" });
  expect(await guarded()).toBe(false);
  await page.reload();
  expect(await editorText(page)).toContain("// precious!");
});

test("two tabs show one draft, the version that one replaced is kept, and clearing clears both", async () => {
  const first = await newPage();
  await openExercise(first, site.url);
  await typeAtEnd(first, "// first");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await editorReady(second);
  await typeAtEnd(second, " second");
  await expect.poll(() => editorText(first)).toContain("// first second");
  await first.getByText("changed in another tab").waitFor();
  expect(await second.getByText("changed in another tab").count()).toBe(0);
  await restoreLatest(first);
  await expect.poll(() => editorText(second)).toMatch(/\/\/ first$/);

  await button(first, "Your work").click();
  await button(first, "Clear this machine").click();
  await button(first, "Yes, delete it all for good").click();
  await expect.poll(() => editorText(second)).not.toContain("// first");
  await typeAtEnd(second, "");
  await second.keyboard.press("ControlOrMeta+z");
  await typeAtEnd(second, "// next");
  await expect.poll(() => editorText(second)).toContain("// next");
  expect(await second.evaluate("JSON.stringify(localStorage)")).not.toContain("// first");
});
