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

  <artifactId>casewright-narrative-service</artifactId>
  <description>Tells puzzles as stories and words hints.</description>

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
      <artifactId>casewright-models</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-story</artifactId>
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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
