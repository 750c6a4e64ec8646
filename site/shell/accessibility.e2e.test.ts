import { expect, test } from "vitest";
import { axeViolations, narrow, useBrowser, wide } from "../testing/browser.ts";
import { useCourse } from "../testing/host.ts";
import { button, grade, openExercise, solution } from "../testing/student.ts";

const newPage = useBrowser();
const site = useCourse();

const looks = [
  { colorScheme: "light", viewport: wide },
  { colorScheme: "dark", viewport: wide },
  { colorScheme: "dark", viewport: narrow },
  { colorScheme: "light", viewport: narrow },
] as const;

test("axe finds nothing and nothing scrolls sideways, in light and dark, wide and narrow", async () => {
  const page = await newPage();
  async function check(state: string, inLooks: readonly (typeof looks)[number][] = [looks[0], looks[2]]) {
    for (const { colorScheme, viewport } of inLooks) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      const where = `${state}, ${colorScheme}, ${viewport.width}px`;
      expect.soft(await axeViolations(page), where).toEqual([]);
      const overflow = () => page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth);
      await expect.poll(overflow, { message: where }).toBe(0);
    }
  }
  await openExercise(page, site.url);
  await check("starter");
  await grade(page, "towers.js", solution("swapped-arguments.js"));
  await check("result", looks);
  await button(page, "Try it").click();
  await page.getByLabel("n", { exact: true }).fill("9");
  await button(page, "Show output").click();
  await button(page, "Next page").click();
  await check("trial");
  for (const name of ["History", "Your work", "Settings"]) {
    await button(page, name).click();
    await check(name);
    expect(await button(page, "Close").locator("svg").isVisible(), `${name} on a phone`).toBe(true);
    await page.keyboard.press("Escape");
    expect(await button(page, name).evaluate((element) => element.matches(":focus"))).toBe(true);
  }
  await page.getByRole("link", { name: "Exercises" }).click();
  await check("map", looks);
});
