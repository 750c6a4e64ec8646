import type { JSX } from "preact";
import { Icon } from "./icon.tsx";

export interface FileButtonProps {
  label: string;
  accept: string;
  quiet?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, quiet, onFile }: FileButtonProps): JSX.Element {
  return (
    <label class={`button covered ${quiet ? "quiet" : ""}`}>
      <Icon name="folder" />
      {label}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise choosing the same file again, after editing it elsewhere, is no change.
          input.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
