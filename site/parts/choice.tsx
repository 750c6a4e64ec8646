import type { JSX } from "preact";
import { useId } from "preact/hooks";

export interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [value: Value, label: string][];
  onChange: (value: Value) => void;
}

/** Radio buttons that look like a row of buttons. */
export function Choice<const Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="row">
        {options.map(([option, text]) => (
          <label key={text} class="button covered">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
