package pet

// FollowersMax is how many slots a player's pets may fill, by default.
//
// Deprecated: use Pets.FollowersMax of settings.Rules.
const FollowersMax = 5
