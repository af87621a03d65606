<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plover</groupId>
    <artifactId>plover-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>plover-engine-maze</artifactId>
  <name>Plover Maze</name>
  <description>Guides a walker by yes/no questions; generates, reads and solves mazes.</description>

  <properties>
    <fuzz.skip>false</fuzz.skip>
    <fuzz.package>dev.plover.maze.fuzz</fuzz.package>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plover</groupId>
      <artifactId>plover-engine-api</artifactId>
    </dependency>
  </dependencies>
</project>
