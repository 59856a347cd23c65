package dev.casewright.kinds;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.UnaryOperator;

/** Every kind's implementation of one role on the class path. */
public final class Roles<R extends Role> {
    private final List<R> found;

    private Roles(List<R> found) {
        this.found = found;
    }

    public static <R extends Role> Roles<R> load(Class<R> role) {
        return new Roles<>(ServiceLoader.load(role).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Role::kind))
                .toList());
    }

    public Roles<R> map(UnaryOperator<R> change) {
        return new Roles<>(found.stream().map(change).toList());
    }

    public List<R> all() {
        return found;
    }

    public R of(String kind) {
        return named(new Field("kind", TextNode.valueOf(kind)));
    }

    /** The name may be in any letter case. */
    public Optional<R> find(String kind) {
        return found.stream()
                .filter(role -> role.kind().equals(Names.key(kind)))
                .findFirst();
    }

    public R named(Field kind) {
        return kind.choice("kind", found, Role::kind);
    }
}
