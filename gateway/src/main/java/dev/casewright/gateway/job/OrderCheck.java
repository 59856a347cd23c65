package dev.casewright.gateway.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.Filter;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Refuses an order that the workers could only fail at. */
@Singleton
final class OrderCheck {
    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Roles<Referee> referees = Roles.load(Referee.class);
    private final Roles<Narrator> narrators;

    OrderCheck(@ConfigProperty(name = "casewright.themes") Optional<String> themes) {
        // No model tells a job's matches, so a theme can't be a description.
        Studio studio = new Studio(Studio.folder(themes.orElse(null)), false, null);
        narrators = Roles.load(Narrator.class).map(narrator -> narrator.in(studio));
    }

    /** The same order in the kind's own spelling. It may read theme files, so it must not run on an event loop. */
    JobOrder admit(JobOrder order) {
        String kind = curators.of(order.kind()).kind();
        filter(kind, order.filter());
        return new JobOrder(
                kind, options(kind, order.options()), order.filter(), order.seed(), order.count(), order.max());
    }

    Filter filter(String kind, String text) {
        return Filter.parse(text, curators.of(kind).vocabulary());
    }

    /** Matches are for playing, so the options must be those of a game. */
    private JsonNode options(String kind, JsonNode asked) {
        try {
            JsonNode options = referees.of(kind).setUp(Field.root(asked)).options();
            narrators.of(kind).check(options);
            return options;
        } catch (BadInputException e) {
            throw new BadInputException(e.place().isEmpty() ? "options" : "options." + e.place(), e.reason());
        }
    }
}
