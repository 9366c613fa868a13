package template

// MessagesFile holds a shard's Messages.
const MessagesFile = "data/messages.toml"

// Messages is the numbered texts that scripts look up.
type Messages struct {
	Language string
	Texts    map[int]string
}
