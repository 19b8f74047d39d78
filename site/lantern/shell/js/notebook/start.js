export function startNotebook() {}
