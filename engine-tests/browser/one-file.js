// Every test of the board as one file, in one browser. VIVACE_HTML names the file.

for (const file of ["engine", "sites", "practice", "keeping"]) require(`./file/${file}.js`);
