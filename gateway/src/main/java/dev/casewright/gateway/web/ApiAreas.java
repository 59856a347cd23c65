package dev.casewright.gateway.web;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import io.smallrye.openapi.api.SmallRyeOpenAPI;
import io.smallrye.openapi.api.util.MergeUtil;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;

/**
 * Merges the files of {@code META-INF/openapi} into the API's description as the gateway is built. Quarkus 3.33's own
 * {@code additional-docs-directory} finds none of them.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiAreas implements OASFilter {

    private static final List<String> AREAS = List.of("dailies", "jobs", "library", "shapes", "wordplay");

    @Override
    public void filterOpenAPI(OpenAPI description) {
        for (String area : AREAS) {
            MergeUtil.merge(
                    description,
                    SmallRyeOpenAPI.builder()
                            .withConfig(ConfigProvider.getConfig())
                            .enableStandardStaticFiles(false)
                            .enableAnnotationScan(false)
                            .defaultRequiredProperties(false)
                            .withCustomStaticFile(() -> open(area))
                            .build()
                            .model());
        }
    }

    private static InputStream open(String area) {
        String path = "/META-INF/openapi/" + area + ".yaml";
        return Objects.requireNonNull(ApiAreas.class.getResourceAsStream(path), path);
    }
}
