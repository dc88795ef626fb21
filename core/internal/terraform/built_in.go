//go:build !ondemand

package terraform

import (
	"rosplay/core/internal/request"
	"rosplay/core/internal/tffile"
)

func parse(_ *request.Context, syntax tffile.Syntax, text string) *tffile.Outline {
	return tffile.Read(syntax, text)
}
