export function startCampaigns() {}
