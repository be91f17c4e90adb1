package avro

// unions undoes the {"type": value} that goavro makes of a union's member, since other
// clients' schemas often make fields and items nullable. Only the schema tells that from a record of one field.
type unions struct {
	top map[string]any
	// records has each record and fixed type by its unqualified name.
	records map[string]map[string]any
	any     bool
	// logical, if set, replaces each value of a logical type.
	logical func(schema map[string]any, value any) any
}

// unionsOf returns nil for a schema that has none, as ours.
func unionsOf(top map[string]any) *unions {
	if u := survey(top); u.any {
		return u
	}
	return nil
}

func survey(top map[string]any) *unions {
	u := &unions{top: top, records: map[string]map[string]any{}}
	u.survey(top)
	return u
}

func (u *unions) survey(schema any) {
	switch schema := schema.(type) {
	case []any:
		u.any = true
		for _, member := range schema {
			u.survey(member)
		}
	case map[string]any:
		fields, _ := schema["fields"].([]any)
		if schema["type"] == "record" || schema["type"] == "fixed" {
			u.records[unqualified(schema["name"])] = schema
		}
		for _, part := range append([]any{schema["type"], schema["items"], schema["values"]}, fields...) {
			u.survey(part)
		}
	}
}

// unwrap changes the value in place.
func (u *unions) unwrap(schema, value any) any {
	switch schema := schema.(type) {
	case string:
		if record, named := u.records[unqualified(schema)]; named {
			return u.unwrap(record, value)
		}
	case []any:
		wrapped, _ := value.(object)
		for name, member := range wrapped {
			return u.unwrap(memberNamed(schema, name), member)
		}
	case map[string]any:
		return u.unwrapParts(schema, value)
	}
	return value
}

func (u *unions) unwrapParts(schema map[string]any, value any) any {
	items, _ := value.([]any)
	entries, _ := value.(object)
	switch schema["type"] {
	case "array":
		for i, item := range items {
			items[i] = u.unwrap(schema["items"], item)
		}
	case "map":
		for key, entry := range entries {
			entries[key] = u.unwrap(schema["values"], entry)
		}
	case "record":
		fields, _ := schema["fields"].([]any)
		for _, field := range fields {
			field, _ := field.(map[string]any)
			if name, _ := field["name"].(string); entries[name] != nil {
				entries[name] = u.unwrap(field["type"], entries[name])
			}
		}
	default:
		if u.logical != nil && schema["logicalType"] != nil {
			return u.logical(schema, value)
		}
		return u.unwrap(schema["type"], value)
	}
	return value
}

// memberNamed finds a union's member by the name that goavro gives its values.
func memberNamed(union []any, name string) any {
	for _, member := range union {
		spelled, ok := member.(map[string]any)
		if ok && (spelled["type"] == name || unqualified(spelled["name"]) == unqualified(name) || spelled["logicalType"] == unqualified(name)) {
			return member
		}
	}
	return name
}
