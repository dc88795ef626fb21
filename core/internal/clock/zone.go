package clock

import (
	_ "embed"
	"errors"
	"strconv"
	"strings"
	"time"
)

//go:generate go run generate.go
//go:embed zones.txt
var zones string

var errUnknownZone = errors.New("the time zone is neither an IANA name, such as Asia/Shanghai, nor an offset, such as GMT+8")

// timeZone is a zone that exists. Its location is nil if its clocks change.
type timeZone struct {
	location  *time.Location
	firstYear int
}

// CheckZone accepts IANA names and offsets such as GMT+8 or UTC-3:30. "" is UTC.
func CheckZone(zone string) error {
	if _, found := findZone(zone); !found {
		return errUnknownZone
	}
	return nil
}

func findZone(name string) (timeZone, bool) {
	if name == "" {
		name = "UTC"
	}
	if strings.ContainsAny(name, " \n#") {
		return timeZone{}, false
	}
	if _, rest, fixed := strings.Cut(zones, "\n"+name+" "); fixed {
		line, _, _ := strings.Cut(rest, "\n")
		fields := strings.Fields(line)
		minutes, _ := strconv.Atoi(fields[1])
		firstYear, _ := strconv.Atoi(fields[2])
		return timeZone{time.FixedZone(fields[0], minutes*60), firstYear}, true
	}
	if strings.Contains(zones, "\n"+name+"\n") {
		return timeZone{}, true
	}
	return parseOffset(name)
}

// parseOffset reads GMT or UTC, a sign, and then H, HH, H:MM, HH:MM or HHMM. Plus is ahead of UTC.
func parseOffset(name string) (timeZone, bool) {
	if len(name) < len("GMT+8") || name[:3] != "GMT" && name[:3] != "UTC" || name[3] != '+' && name[3] != '-' {
		return timeZone{}, false
	}
	hourText, minuteText, hasColon := strings.Cut(name[4:], ":")
	if !hasColon {
		minuteText = "00"
		if len(hourText) == len("HHMM") {
			hourText, minuteText = hourText[:2], hourText[2:]
		}
	}
	hours, hourErr := strconv.ParseUint(hourText, 10, 8)
	minutes, minuteErr := strconv.ParseUint(minuteText, 10, 8)
	if hourErr != nil || minuteErr != nil || len(hourText) > 2 || len(minuteText) != 2 || hours > 23 || minutes > 59 {
		return timeZone{}, false
	}
	seconds := int(hours*60+minutes) * 60
	if name[3] == '-' {
		seconds = -seconds
	}
	return timeZone{location: time.FixedZone(name[:3], seconds)}, true
}
