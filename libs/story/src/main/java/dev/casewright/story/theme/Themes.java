package dev.casewright.story.theme;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Field;
import dev.casewright.story.text.Yaml;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The themes that ship with the product, each read and checked when it is first wanted. */
public final class Themes {
    private static final List<String> NAMES = List.of("manor");
    private static final Map<String, Theme> LOADED = new ConcurrentHashMap<>();

    private Themes() {}

    /** The theme that a case's options name, or the default. */
    public static Theme chosenBy(JsonNode options) {
        Field theme = Field.root(options).get("theme");
        String name = theme.isPresent() ? theme.choice("theme", NAMES, Function.identity()) : NAMES.get(0);
        return LOADED.computeIfAbsent(name, unused -> ThemeReader.read(Yaml.resource(Themes.class, name + ".yaml")));
    }
}
