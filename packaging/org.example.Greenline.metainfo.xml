<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Greenline</id>
  <name>Greenline</name>
  <summary>Find similar selection criteria with more diverse results</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer_name>Greenline maintainers</developer_name>
  <url type="homepage">https://greenline.example.org/</url>
  <description>
    <p>
      Bring a threshold rule, a job title or a search query. Greenline shows whom it selects, and finds the most
      similar criteria whose results are more diverse. Your data never leaves the computer.
    </p>
    <ul>
      <li>An exact search over cutoffs, within the limits that you set</li>
      <li>Every group before and after, with impact ratios and tests</li>
      <li>Intervals, holdouts and cohorts that say whether a result will hold</li>
      <li>Saved projects, and a PDF report that withholds small cells</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.example.Greenline.desktop</launchable>
  <provides>
    <binary>greenline</binary>
    <mediatype>application/x-greenline-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
