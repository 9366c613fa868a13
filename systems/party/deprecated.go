package party

// MembersMax is the size of a full party, by default.
//
// Deprecated: use Party.MembersMax of settings.Rules.
const MembersMax = 10
