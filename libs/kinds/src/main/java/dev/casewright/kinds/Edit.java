package dev.casewright.kinds;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one move changed on a {@link Board}. The history keeps edits, so it grows with moves and not with the board. */
public record Edit(List<Change> changes) {
    public static final Edit NONE = new Edit(List.of());

    public Edit {
        changes = List.copyOf(changes);
    }

    /** This edit followed by another. */
    public Edit then(Edit next) {
        return new Edit(Stream.concat(changes.stream(), next.changes.stream()).toList());
    }

    public Edit reversed() {
        List<Change> back = new ArrayList<>();
        changes.forEach(change -> back.add(new Change(change.key(), change.after(), change.before())));
        Collections.reverse(back);
        return new Edit(back);
    }

    /** One entry before and after. Null stands for no entry. */
    public record Change(
            String key,
            @Nullable ObjectNode before,
            @Nullable ObjectNode after) {}
}
