// Package core is the engine.
package core

// Engine answers requests.
type Engine struct{}

// Call answers one JSON request.
func (e *Engine) Call(method, request string) string {
	return `{"diagnostics":[{"severity":"error","code":"internal-error","source":"template","message":"The engine has no method ` + method + `."}]}` + "\n"
}
