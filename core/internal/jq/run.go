//go:build !ondemand

package jq

import (
	"errors"
	"fmt"
	"strings"

	"github.com/itchyny/gojq"

	"rosplay/core/internal/limits"
	"rosplay/core/internal/request"
	"rosplay/core/internal/value"
)

// RunFor is Run, which needs nothing from the host.
func RunFor(_ *request.Context, script string, input *value.Value, firstOnly bool, budget *Budget) ([]*value.Value, error) {
	return Run(script, input, firstOnly, budget)
}

// Run returns a script's outputs, or at most the first. The input is used as it is, even if it is a
// string of JSON. An error may quote parts of the input.
func Run(script string, input *value.Value, firstOnly bool, budget *Budget) ([]*value.Value, error) {
	budget.stop = nil
	outputs, err := budget.run(script, input, firstOnly)
	if budget.stop != nil {
		return nil, budget.stop
	}
	return outputs, err
}

func (b *Budget) run(script string, input *value.Value, firstOnly bool) ([]*value.Value, error) {
	code, err := b.compile(script)
	if err != nil {
		return nil, err
	}
	results := code.RunWithContext(stepCounter{budget: b}, b.toJq(input, 0))
	outputs, size := []*value.Value{}, 0
	for b.stop == nil && (!firstOnly || len(outputs) == 0) {
		result, more := results.Next()
		if !more {
			break
		}
		if err, failed := result.(error); failed {
			if halt, halted := err.(*gojq.HaltError); halted && halt.Value() == nil {
				break
			}
			return nil, b.describeFailure(err)
		}
		output := b.fromJq(result, 0)
		if size += int(output.Size); size > limits.ComputedBytes {
			b.halt(errTooLarge)
		}
		outputs = append(outputs, output)
	}
	return outputs, nil
}

func (b *Budget) describeFailure(err error) error {
	message := ""
	if raised, ok := err.(gojq.ValueError); !ok {
		message = err.Error()
	} else if text, ok := raised.Value().(string); ok {
		message = text
	} else if b.read(raised.Value()); b.stop == nil {
		message = gojq.Preview(raised.Value())
	}
	return errors.New("the script fails: " + shorten(message))
}

func shorten(message string) string {
	const longest = 200
	if len(message) > longest {
		message = message[:longest] + "…"
	}
	return strings.TrimRight(strings.Join(strings.Fields(strings.ToValidUTF8(message, "")), " "), ".")
}

func describeMistake(script string, err error) error {
	var syntax *gojq.ParseError
	if errors.As(err, &syntax) {
		before := script[:max(0, min(syntax.Offset-len(syntax.Token), len(script)))]
		return fmt.Errorf("the script is not valid jq: %s (at character %d)", shorten(err.Error()), len([]rune(before))+1)
	}
	return errors.New("the script is not valid jq: " + shorten(err.Error()))
}
