import type { ReactNode } from 'react';
import type { Method } from '#rules/wallet/cashier.ts';
import { methodLooks, methodOptions } from './methods.ts';

interface MethodPickerProps {
  readonly label: string;
  readonly value: Method;
  readonly onChange: (method: Method) => void;
}

export function MethodPicker({ label, value, onChange }: MethodPickerProps): ReactNode {
  return (
    <fieldset className="grid grid-cols-3 gap-2">
      <legend className="mb-1.5 font-medium text-[13px]">{label}</legend>
      {methodOptions.map((option) => {
        const { icon: Icon } = methodLooks[option.value];
        return (
          <label
            key={option.value}
            data-chosen={option.value === value}
            className="relative grid justify-items-center gap-1.5 rounded-xl border px-1 py-3 text-center font-semibold text-[13px] text-muted hover:border-edge data-[chosen=true]:border-brand data-[chosen=true]:bg-brand-soft data-[chosen=true]:text-brand"
          >
            <input
              type="radio"
              name="method"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
            />
            <Icon className="size-6" />
            {option.label}
          </label>
        );
      })}
    </fieldset>
  );
}
