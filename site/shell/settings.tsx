import type { JSX } from "preact";
import { Choice } from "../parts/choice.tsx";
import { useSite } from "./site.ts";

export function Settings(): JSX.Element {
  const { current, change } = useSite().preferences;
  const { theme, textSize, screenReader } = current.value;
  return (
    <div class="stack">
      <Choice
        label="Theme"
        value={theme}
        options={[
          ["system", "System"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        onChange={(chosen) => change({ theme: chosen })}
      />
      <Choice
        label="Text size"
        value={textSize}
        options={[
          [100, "Normal"],
          [120, "Large"],
          [145, "Projector"],
          [180, "Largest"],
        ]}
        onChange={(chosen) => change({ textSize: chosen })}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={screenReader}
          onChange={(event) => change({ screenReader: event.currentTarget.checked })}
        />
        Screen-reader mode in the editor
      </label>
      <p class="muted">
        Settings are remembered in this browser.{" "}
        <a href="licenses.txt" target="_blank" rel="noopener">
          Third-party licences
        </a>
      </p>
    </div>
  );
}
