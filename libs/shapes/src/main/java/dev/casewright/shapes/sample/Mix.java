package dev.casewright.shapes.sample;

import dev.casewright.input.Field;
import dev.casewright.input.YamlText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where one rule's examples come from. What the shares leave of 100 is uniform.
 *
 * @param sorts the rows of which the rule is true only vacuously, if it has such
 */
record Mix(
        List<Share> positives,
        List<Share> negatives,
        @Nullable Distribution sorts) {
    static final int WHOLE = 100;

    private static final Mix UNIFORM = new Mix(List.of(), List.of(), null);
    private static final Map<String, Mix> SHIPPED = shipped();

    static Mix of(String ruleId) {
        return SHIPPED.getOrDefault(ruleId, UNIFORM);
    }

    List<Share> shares(boolean fits) {
        return fits ? positives : negatives;
    }

    private static Map<String, Mix> shipped() {
        Field file = Field.root(YamlText.resource(Mix.class, "mixes.yaml"));
        return file.memberNames().stream().collect(Collectors.toUnmodifiableMap(id -> id, id -> read(file.get(id))));
    }

    private static Mix read(Field mix) {
        Field sorts = mix.allowOnly(List.of("positives", "negatives", "sorts")).get("sorts");
        return new Mix(
                readShares(mix.get("positives")),
                readShares(mix.get("negatives")),
                sorts.isPresent() ? Family.parse(sorts.node().asText()) : null);
    }

    private static List<Share> readShares(Field shares) {
        return shares.memberNames().stream()
                .map(name -> new Share(Family.parse(name), shares.get(name).integer(1, WHOLE)))
                .toList();
    }

    record Share(Distribution distribution, int percent) {}
}
