package account

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	forever = "forever"
	day     = 24 * time.Hour
	termMax = 100 * 365 * day
)

var termUnits = map[string]time.Duration{"m": time.Minute, "h": time.Hour, "d": day, "w": 7 * day}

// NewBan makes a ban that begins now. The term is "forever", or a number of minutes, hours, days or
// weeks such as "30m", "12h", "7d" or "2w".
func NewBan(now time.Time, term, reason string) (Ban, error) {
	ban := Ban{Reason: strings.Join(strings.Fields(reason), " ")}
	if ban.Reason == "" {
		ban.Reason = "no reason given"
	}
	if term = strings.ToLower(term); term == forever {
		return ban, nil
	}
	digits := strings.TrimRight(term, "mhdw")
	count, err := strconv.Atoi(digits)
	unit := termUnits[term[len(digits):]]
	if err != nil || unit == 0 || count < 1 || time.Duration(count) > termMax/unit {
		return Ban{}, fmt.Errorf("%.40q is not the length of a ban: write one such as 30m, 12h, 7d or 2w, or %s", term, forever)
	}
	ban.Until = now.Add(time.Duration(count) * unit)
	return ban, nil
}

// Notice is what the account's player is told: the reason, and how long the ban has left.
func (b Ban) Notice(now time.Time) string {
	told := "You are " + strings.TrimRight(b.String(), ".") + ". "
	if b.Until.IsZero() {
		return told + "The ban has no end."
	}
	left, unit, name := b.Until.Sub(now), time.Minute, "minute"
	switch rounded := left.Round(time.Minute); {
	case rounded >= 2*day:
		unit, name = day, "day"
	case rounded >= 2*time.Hour:
		unit, name = time.Hour, "hour"
	}
	count := max(1, left.Round(unit)/unit)
	if count > 1 {
		name += "s"
	}
	return fmt.Sprintf("%sThe ban ends in %d %s.", told, count, name)
}
