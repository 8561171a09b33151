// What the build wrote into the page.
export const configText = document.getElementById("config").textContent;
export const config = JSON.parse(configText);
