package physics

// Strips returns how many strips the last step was solved in.
func (s *Space) Strips() int { return len(s.lanes) - 1 }
