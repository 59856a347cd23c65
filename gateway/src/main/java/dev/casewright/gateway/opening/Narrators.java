package dev.casewright.gateway.opening;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Catalogue;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Knows the narrative service's themes, so that a game in any other is refused before it is made. */
@Startup
@Singleton
public final class Narrators {
    private static final Logger LOG = Logger.getLogger(Narrators.class);

    private final Roles<Narrator> narrators;
    private final boolean takesFreeText;

    Narrators(
            @ConfigProperty(name = "casewright.themes") Optional<String> folder,
            @ConfigProperty(name = "casewright.free-text-themes") Optional<String> freeText) {
        takesFreeText = Studio.allowsFreeText(freeText.orElse(null));
        Studio studio = new Studio(Studio.folder(folder.orElse(null)), takesFreeText, null);
        narrators = Roles.load(Narrator.class).map(narrator -> narrator.in(studio));
        if (!studio.themes().isEmpty()) {
            narrators.all().stream()
                    .flatMap(narrator -> narrator.catalogue().faults().stream())
                    .forEach(fault -> LOG.warnf("A theme is left out: %s", fault));
        }
    }

    public void check(String kind, JsonNode options) {
        narrators.of(kind).check(options);
    }

    ObjectNode themes() {
        ObjectNode view = Json.object().put("freeText", takesFreeText);
        ArrayNode themes = view.putArray("themes");
        for (Narrator narrator : narrators.all()) {
            for (Catalogue.Entry theme : narrator.catalogue().themes()) {
                themes.addObject()
                        .put("kind", narrator.kind())
                        .put("name", theme.name())
                        .put("title", theme.title())
                        .put("summary", theme.summary())
                        .put("default", theme.isDefault());
            }
        }
        return view;
    }
}
