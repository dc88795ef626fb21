package main

import (
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// addEmbeds adds embed.js, the playground that it loads on demand, and the page for iframes.
func addEmbeds(files site) error {
	options := browserBundle(files, "web/src/embed/app.tsx", "embed-app")
	options.Plugins = append(options.Plugins, noGlobalsPlugin)
	app, err := files.addBundle(options)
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

// noGlobalsPlugin keeps CodeMirror's count of class names off the host's window. It is there so that two copies
// of CodeMirror in one document don't clash, which in a shadow root they cannot.
var noGlobalsPlugin = api.Plugin{Name: "no-globals", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `style-mod\.js$`}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		script, err := os.ReadFile(file.Path)
		module := "const globalThis = {};" + string(script)
		return api.OnLoadResult{Contents: &module}, err
	})
}}
