export function startPortraits() {}
