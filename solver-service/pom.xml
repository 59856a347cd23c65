<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.casewright</groupId>
    <artifactId>casewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>casewright-solver-service</artifactId>
  <description>Certifies drafts and assesses boards.</description>

  <dependencies>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-messaging</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-kinds</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-mystery</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-shapes</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-wordplay</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.graalvm.sdk</groupId>
      <artifactId>nativeimage</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A second execution, because a native build writes no jars, and the launcher and the release archive need them. -->
    <profile>
      <id>native-solver</id>
      <activation>
        <property>
          <name>native</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>io.quarkus</groupId>
            <artifactId>quarkus-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>native</id>
                <goals>
                  <goal>build</goal>
                </goals>
                <configuration>
                  <systemProperties>
                    <quarkus.native.enabled>true</quarkus.native.enabled>
                    <quarkus.package.output-name>solver-service</quarkus.package.output-name>
                  </systemProperties>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
