//go:build !ondemand

package jq

import (
	"errors"
	"slices"

	"rosplay/core/internal/value"
)

// Serve answers one request of runRemotely. The budget keeps compiled scripts between the calls of one
// evaluation.
func Serve(request string, budget *Budget) (reply string) {
	fields := decode(&request).Items
	if spent := int(fields[3].Int); spent != budget.spent {
		*budget = Budget{spent: spent}
	}
	outputs, err := Run(fields[0].Str, fields[1], fields[2].Truthy(), budget)
	outcome := value.NewList(outputs, nowhere)
	if err != nil {
		outcome = value.NewString(err.Error(), nowhere)
	}
	return pack(outcome, number(slices.IndexFunc(faults, func(fault error) bool { return errors.Is(err, fault) })), number(budget.spent))
}
