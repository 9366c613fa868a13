package browser

// ShowsFarewells tells the server that this client can show why its login was refused.
func (socket) ShowsFarewells() {}
