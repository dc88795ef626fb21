// Package calc computes Fn::Calculate. As in the service, operands are pasted into the expression
// as text, and the result is read with Python's arithmetic, except that "/" floors two integers.
// Errors quote the written expression only, never an operand, which may be a secret.
package calc

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"rosplay/core/internal/limits"
	"rosplay/core/internal/value"
)

const blanks = " \t\n\r\f\v"

// Evaluate fills each {n} with operands[n], given in text form, and computes the unrounded
// result. filled is set as soon as the filling has succeeded, even if computing then fails.
func Evaluate(expression string, operands []string) (result *value.Value, filled string, err error) {
	used := make([]bool, len(operands))
	filled, err = fill(expression, len(operands), func(index int, _ string) string {
		used[index] = true
		return operands[index]
	})
	if err != nil {
		return nil, "", err
	}
	for i, operand := range operands {
		tolerated := !used[i] && (operand == "None" || operand == "True" || operand == "False")
		if !tolerated && !isNumeric(operand) {
			return nil, "", fmt.Errorf("the value for {%d} is not a number", i)
		}
	}
	p := parser{rest: filled}
	n := p.expression()
	if err := p.firstError(); err != nil {
		return nil, filled, err
	}
	return n.value(), filled, nil
}

// Check reports the faults that no values could mend. operandCount is -1 when it is unknown.
func Check(expression string, operandCount int) error {
	filled, err := fill(expression, operandCount, standIn)
	if err != nil {
		return err
	}
	p := parser{rest: filled}
	p.expression()
	if filled != expression {
		return p.syntaxError
	}
	return p.firstError()
}

// standIn picks an operand that fits after the text before it, if any operand could.
func standIn(_ int, before string) string {
	switch {
	case endsWithAny(before, "0123456789."):
		return "0"
	case endsWithAny(strings.TrimRight(before, blanks), "0123456789.)"):
		return "-1"
	}
	return "1"
}

func endsWithAny(text, characters string) bool {
	return text != "" && strings.IndexByte(characters, text[len(text)-1]) >= 0
}

func fill(expression string, operandCount int, operand func(index int, before string) string) (string, error) {
	if err := checkCharacters(expression); err != nil {
		return "", err
	}
	var filled strings.Builder
	for {
		text, rest, opened := strings.Cut(expression, "{")
		if strings.Contains(text, "}") {
			return "", errors.New(`a "}" has no "{" before it`)
		}
		filled.WriteString(text)
		if !opened {
			return filled.String(), nil
		}
		position, rest, closed := strings.Cut(rest, "}")
		if !closed {
			return "", errors.New(`a "{" is never closed`)
		}
		index, err := strconv.ParseUint(position, 10, 31)
		if err != nil {
			return "", errors.New("braces must hold a position in the list of numbers, such as {0}")
		}
		if operandCount >= 0 && int(index) >= operandCount {
			return "", pastTheEnd(int(index), operandCount)
		}
		filled.WriteString(operand(int(index), filled.String()))
		if filled.Len() > limits.TemplateBytes {
			return "", fmt.Errorf("the expression is longer than %d bytes once its numbers are filled in", limits.TemplateBytes)
		}
		expression = rest
	}
}

func pastTheEnd(index, operandCount int) error {
	if operandCount == 0 {
		return fmt.Errorf("{%d} has no value, because no numbers are given", index)
	}
	return fmt.Errorf("{%d} has no value, because the list of numbers ends at {%d}", index, operandCount-1)
}

func checkCharacters(expression string) error {
	for _, r := range expression {
		if !strings.ContainsRune("0123456789.+-*/%(){}"+blanks, r) {
			return fmt.Errorf("%q is not allowed in the expression, which takes numbers, {n}, + - * / // %% and parentheses", string(r))
		}
	}
	if strings.Contains(expression, "**") {
		return errors.New("the power operator ** is not allowed")
	}
	return nil
}

func isNumeric(text string) bool {
	text = withoutSign(strings.Trim(text, blanks))
	return text != "" && numberLength(text) == len(text)
}

func withoutSign(text string) string {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		return text[1:]
	}
	return text
}

// numberLength measures the unsigned number that text starts with. Only an operand can bring an exponent.
func numberLength(text string) int {
	rest := skipDigits(strings.TrimPrefix(skipDigits(text), "."))
	if mantissa := text[:len(text)-len(rest)]; mantissa == "" || mantissa == "." {
		return 0
	}
	if rest != "" && (rest[0] == 'e' || rest[0] == 'E') {
		exponent := withoutSign(rest[1:])
		if after := skipDigits(exponent); len(after) < len(exponent) {
			rest = after
		}
	}
	return len(text) - len(rest)
}

func skipDigits(text string) string { return strings.TrimLeft(text, "0123456789") }
