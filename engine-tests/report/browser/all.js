// Every test of the page, in one browser.

for (const file of ["figures", "review", "layout"]) require(`./${file}.js`);
