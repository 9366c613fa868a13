package uo

import (
	"errors"
	"fmt"
	"strings"
)

// Version is a client's version as it reports it. The zero value means that it is not known.
type Version struct{ Major, Minor, Revision, Patch uint32 }

var (
	// Oldest is the first version that is supported.
	Oldest = Version{7, 0, 0, 0}
	// Latest is a version past every change of layout.
	Latest = Version{7, 0, 104, 0}
)

// The versions at which a layout changed.
var (
	highSeas     = Version{7, 0, 9, 0}
	longCities   = Version{7, 0, 13, 0}
	fourSkills   = Version{7, 0, 16, 0}
	equipmentHue = Version{7, 0, 33, 1}
	tradeCoins   = Version{7, 0, 45, 65}
	storeButtons = Version{7, 0, 64, 0}
)

// The reasons why a version is not supported.
var (
	ErrTooOld        = errors.New("the client is older than 7.0.0.0")
	ErrKingdomReborn = errors.New("the client is Kingdom Reborn")
)

const (
	kingdomRebornMajor = 66
	enhancedOffset     = 60 // the Enhanced Client reports 67 for 7
)

// ParseVersion reads text such as "7.0.102.3". What follows the numbers is ignored, and the patch
// number may be absent, as in "5.0.9a".
func ParseVersion(text string) (Version, error) {
	var v Version
	n, _ := fmt.Sscanf(strings.TrimSpace(text), "%d.%d.%d.%d", &v.Major, &v.Minor, &v.Revision, &v.Patch)
	if n < 3 {
		return Version{}, fmt.Errorf("%.40q is not a client version such as 7.0.102.3", text)
	}
	return v, nil
}

// String is the four numbers with dots between them.
func (v Version) String() string {
	return fmt.Sprintf("%d.%d.%d.%d", v.Major, v.Minor, v.Revision, v.Patch)
}

// Enhanced reports whether this is the Enhanced Client.
func (v Version) Enhanced() bool { return v.Major > kingdomRebornMajor }

// SailsSmoothly reports whether the client reads BoatMove and GroundItems.
func (v Version) SailsSmoothly() bool { return v.AtLeast(highSeas) }

// ShowsTradeCoins reports whether the client's trade window has fields for gold and platinum.
func (v Version) ShowsTradeCoins() bool { return v.AtLeast(tradeCoins) }

// AtLeast reports whether v has what the classic version gate introduced.
func (v Version) AtLeast(gate Version) bool {
	if v.Enhanced() {
		v.Major -= enhancedOffset
		v.Patch = gate.Patch
	}
	switch {
	case v.Major != gate.Major:
		return v.Major > gate.Major
	case v.Minor != gate.Minor:
		return v.Minor > gate.Minor
	case v.Revision != gate.Revision:
		return v.Revision > gate.Revision
	}
	return v.Patch >= gate.Patch
}

// Check is nil for a supported version, and otherwise ErrTooOld or ErrKingdomReborn.
func (v Version) Check() error {
	switch {
	case v.Major == kingdomRebornMajor:
		return ErrKingdomReborn
	case !v.AtLeast(Oldest):
		return ErrTooOld
	}
	return nil
}
