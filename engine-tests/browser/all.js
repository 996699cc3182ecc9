// Every test of the page, in one browser.

for (const file of ["figures", "review", "quiz", "address", "layout", "paper"]) require(`./report/${file}.js`);
for (const file of ["moving", "opening", "asking", "sparring", "keeping"]) require(`./board/${file}.js`);
