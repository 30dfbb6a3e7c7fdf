import type { Data } from "../../shared/objects.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (control instanceof HTMLInputElement && type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return control.checked;
    return control.checked ? value : null;
  }
  if (type === "number" || type === "range" || dataset.dtype === "Number") return value === "" ? null : Number(value);
  return dataset.dtype === "Boolean" ? value === "true" : value;
}

/** A form's values, typed, under their dotted names. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    for (const control of form.querySelectorAll<Control>("input[name], select[name], textarea[name]")) {
      if (control.matches(":disabled, [type=radio]:not(:checked)")) continue;
      if (control.name in this.object) throw new Error(`Two controls are named "${control.name}"`);
      this.object[control.name] = valueOf(control);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[String(image.dataset.edit)] = image.getAttribute("src");
    }
  }
}
