const MAX_CODE_LENGTH = 64;

/** Keeps `icode` and `rcode` from the address, spelled in any case and with or without `_` or `-`. */
export function captureReferral(search: string): void {
  for (const [name, value] of new URLSearchParams(search)) {
    const key = name.toLowerCase().replace(/[_-]/g, '');
    if ((key === 'icode' || key === 'rcode') && value) localStorage.setItem(key, value.slice(0, MAX_CODE_LENGTH));
  }
}

/** The kept codes, named as the register call names them. */
export const referralCodes = (): { iCode?: string; rCode?: string } => ({
  iCode: localStorage.getItem('icode') ?? undefined,
  rCode: localStorage.getItem('rcode') ?? undefined,
});
