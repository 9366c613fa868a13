package settings

import (
	"math"
	"time"
)

type (
	// Seconds is a time in whole seconds.
	Seconds int
	// Minutes is a time in whole minutes.
	Minutes int
	// Hours is a time in whole hours.
	Hours int
	// Points is an amount of skill, as players see it.
	Points float64
)

// Duration is the same time.
func (s Seconds) Duration() time.Duration { return time.Duration(s) * time.Second }

// Duration is the same time.
func (m Minutes) Duration() time.Duration { return time.Duration(m) * time.Minute }

// Duration is the same time.
func (h Hours) Duration() time.Duration { return time.Duration(h) * time.Hour }

// Tenths is the amount as skills are stored.
func (p Points) Tenths() int { return int(math.Round(float64(p) * 10)) }
