package main

import "fmt"

// addEmbeds adds embed.js, the playground that it loads on demand, and the page for iframes.
func addEmbeds(files site) error {
	app, err := files.addBundle(browserBundle(files, "web/src/embed/app.tsx", "embed-app"))
	if err != nil {
		return err
	}
	// A stylesheet made from a string can be shared by shadow roots, and needs no leave from the host's style-src.
	files["embed-app.js"] = fmt.Appendf(nil, "const EMBED_STYLES=%s;%s", toJSON(string(app["embed-app.css"])), app["embed-app.js"])
	delete(files, "embed-app.css")

	for name, entry := range map[string]string{"embed": "web/src/embed/element.ts", "embed-frame": "web/src/embed/frame.ts"} {
		options := classicScript(files, entry, name)
		options.Define["EMBED_VERSION"] = toJSON(app.version())
		if _, err := files.addBundle(options); err != nil {
			return err
		}
	}
	_, err = files.addHTML("embed.html", files.only("embed-frame.js", "embed-frame.css"))
	return err
}
