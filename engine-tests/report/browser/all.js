// Every test of the page, in one browser.

for (const file of ["figures", "review", "quiz", "address", "layout"]) require(`./${file}.js`);
