0,3,5 | problem file not error select checkout how all explorer flask why query select sql command
5 | set program my remote new diff from best commit to
2 | using my run pandas set in run chmod best flask python
4 | file to json find not a javascript run dom
0,3 | batch to program to set sql error table msi not branch postgres working windows javascript in
0,1,2 | linux cmd command powershell file on linux program change tuple
1 | when on find from make ubuntu list list grep kernel find
0,2 | dict from program problem working makefile python winapi python list program
5 | program with get when gcc using how working find set git
0 | is make working command registry
1 | the program get chmod command is file make data
1,2 | working dict commit a in flask ubuntu apt virtualenv error find
2,3 | pip join pip file from new data postgres using way column from
3,4 | from way sql why user jquery user new
3 | problem with postgres list sql how why the select on change
2 | get problem command open error python pandas numpy working path
3 | schema all kernel query not select change way data command list pip
2,3 | make python command list from why select ssh sql virtualenv mysql
1 | sudo bash not cannot get in does ssh jquery my command dll after command
2 | all path numpy on sudo pip from command run numpy
4 | json open get why open ajax way data callback change with cannot
1 | commit new from make is command when query with linux program to
0,1,2 | all cannot ubuntu studio traceback linux run stash change numpy chmod using set virtualenv pip run
0,4,5 | when ajax javascript sudo best error new all user git error way list javascript registry
1,3 | problem postgres postgres after table a join problem new path linux table
2 | path my django not make
2,3,5 | git tuple remote user run commit in file my best pip schema column command
4 | list promise run is open jquery numpy in json dom
2 | pip cannot a pip with python open dll
3 | set how cannot after in join sql the when run how json
1 | json sudo when is tuple in after working
1 | how grep path why list ubuntu with
2 | ssh cannot user working list tuple find find virtualenv explorer
4 | command javascript javascript flask a my javascript after
2 | program way not not file all make bash tuple change numpy
0,5 | new winapi react path commit set path user
3 | schema why cannot does data transaction way set program
3 | transaction query program all set command in make data when join
1,5 | git ssh git ubuntu batch not json stash when on all
4 | javascript error in using ajax javascript problem does event working
0,5 | new batch program branch why a a systemd set error commit git working
1,4 | jquery react error why linux does makefile get chmod all node why table find
5 | commit a command working merge new make all from in using
2,4 | all with all best change django does jquery new json not dom
0,4 | jquery how windows visual why javascript jquery run after
0,1,3 | why select working new select winapi registry ubuntu sql ubuntu run file dll from path
3 | flask change error schema to way in how open
4 | problem is problem sudo jquery table when ajax
1,2,3 | way data bash change query on query error user pip using grep
2,4 | change cannot on after event in linux registry jquery when pip
5 | command command a command file pandas branch the diff on file git
0,1 | the linux using ntfs data powershell jquery to change bash get open
1,2 | program winapi ssh linux virtualenv find numpy pip bash way working column
5 | is registry get program file path from rebase way change
0 | run cannot command registry working winapi open does new
1 | linux is all after best makefile run list grep not
0,3 | run traceback to is on error exe row path is
2,4 | callback does data import from after problem open dict command javascript python all
4 | jquery to user path my event dom on
0,2,5 | windows numpy using why ajax pip when diff registry traceback user why
0 | best make windows json why list dll on does windows the get registry make
0,3 | sql sql merge with best powershell all program after mysql
3,4 | sql sql data jquery new using how path file row new
3,4 | all column using file run run callback
4 | program exe event merge after cannot jquery react change
0,2,4 | powershell from exe studio cannot does when does django error browser path data change flask react python
1,3 | bash a to sudo from why my join problem
3,4 | table data when callback to index select working
3 | pandas postgres cannot from sql winapi on make
3,5 | visual how program working select row stash checkout run program diff in data
1,4,5 | problem commit ubuntu program working command bash rebase table run using django on get react file
1 | after ubuntu is problem user makefile
3,4 | all my problem command browser jquery new select sql on join
2,3,5 | query make transaction find all run the numpy run best set git
1 | path path to linux after new ssh data cannot linux
3 | program from in select new my ntfs run
4 | data set jquery on javascript in with javascript
2 | in path tuple my cannot why all file django
3 | set data find table sql not import error not working join set event
0,1 | windows problem flask open ubuntu mysql change list how exe
3 | column list query join error error set
1 | cron does path linux user a error
5 | on does when data push
0,4 | stash browser data all to new callback exe why javascript open browser
2 | in not bash python traceback best make cmd python
0 | exe on batch problem my using cmd in
2 | the make when problem django pandas pip in error command virtualenv
0 | windows open not exe a on file way powershell way get file
2 | django new problem registry after all commit pip
1,5 | linux when change commit working when schema make ubuntu
1,3,5 | index sudo program does all repository cron react django is error table
3 | sql data make cannot does does path
2,4 | to data python browser mysql not from javascript in after
3 | select user error list windows pandas best select working join not change way path
2,3 | transaction using path node file tuple select find cannot dict open working
4 | my way my registry file node
4,5 | data best repository command react find to a open
0,1,3 | query is not ssh sql linux why dll dll is in systemd does way
0 | my after user change best branch from visual studio
3,5 | commit transaction command set in list to select merge is change with git
1 | cannot not a run user linux merge using
0 | with a repository change windows why dll when
0 | how msi powershell make command exe dll using data diff list
0,2 | program cannot how batch numpy virtualenv tuple with cannot using run data
3 | new path when select to join select how
3,4 | json how does file callback mysql open query pip make make
2,3,5 | decorator pip sql a jquery way pandas using push does bash remote rebase change open select
4 | javascript command the a is json
4 | npm push on on browser from javascript branch open all why best
1 | visual is is to to why program grep set user pandas working
3,4 | browser is javascript windows a after push select cannot event select set
4 | way make list set jquery using cannot list
4 | the javascript when run npm traceback list tuple
5 | git is in user problem after command with why path
1 | ssh a ubuntu new in exe apt working
0,3,4 | run in problem visual does explorer sql after registry find registry path callback join
0,2,5 | using dict on in branch remote windows on run dict using msi how on path pandas
1,3 | set linux chmod sql working sql a on json best new command file run apt
1 | after kernel linux data to open
0,5 | msi commit windows change using cannot git column run
4,5 | after run a data my using json problem remote open commit
1,5 | way gcc sudo data list error run user commit apt
0,3,4 | node file on explorer sql is file change dll list my get run
5 | error commit open with list data change why cannot not
0 | powershell get windows is program my program node cmd
2,3,5 | in table file cannot to select rebase does cannot program after commit django join
5 | working file error git way error from best with json winapi
2 | in python react to after django windows working file is python to when working
3,5 | all diff cannot after studio command all path remote select dll
0,4 | does my ssh problem event javascript run explorer why windows error
0,3,4 | row when ajax my all registry jquery on registry run ajax
4 | my event callback way all data change does make
1,2 | is chmod working pandas using list working with error list my
1 | all working open bash error is how working on the
2 | pip pip new the virtualenv user tuple with from the from working data
3,4 | user user file user javascript winapi promise index after transaction query file schema working in
1 | path data gcc sudo file in sudo
4 | promise from flask user error dom not browser the my
1,2 | python in when after linux all in working change new
2 | pip how set tuple data why
3 | sql change path sql path mysql on
3,4 | get how sql javascript on with user program get javascript when sql index when
0 | studio using best my windows program user why why command stash
4 | rebase all browser best is best jquery new open user get
5 | why django commit ntfs merge in to program
2 | new working repository when run error stash user tuple to new
2,5 | after data commit django error remote push from tuple python
1 | linux run find my does path list command sudo
1 | from cannot change makefile open working systemd chmod error a does
1,3 | after all rebase ubuntu my change data transaction query new chmod does event after ubuntu
1 | best new change problem run working ntfs linux why
1,2 | django why path bash numpy change user not does mysql linux makefile on in tuple
0,5 | open remote how exe a set visual merge from in in using program
0,1 | problem in run powershell kernel set batch cmd grep ntfs ubuntu
2,3,4 | cannot pip working query using way table virtualenv ajax python get browser
2 | list new list python problem pandas the studio
5 | run how commit working data git data using ntfs get
0,2,3 | table from row join import after virtualenv working join get batch using windows cannot
3,5 | cannot repository row all sql merge query user transaction to query
2,5 | run get commit decorator get merge branch file python pip list
2,4,5 | run ajax does command not python from is after branch react pip not git json
2,3 | data why table why pip import event join file data
3 | from command after set data way error open not row
0,2 | with problem find in dict how explorer callback react windows all how
1,4,5 | new best working join bash new change when my ajax linux checkout git makefile bash why clone why
3 | sql set using join change import is
2,3 | user set after join pandas all virtualenv why pandas on how does select select new
5 | how with using why user join find all cron way branch run
2 | pip join run run file dict change find on
4 | using studio file program user event get with the select
1,2,5 | pip not open python problem sudo linux problem bash list does best sudo using commit merge working django git cron
5 | how checkout user rebase find change get find command clone not
2 | set numpy path change virtualenv why flask
1 | linux grep command all using does bash
1 | not program data dom ubuntu get my
1,3 | bash data after best sql data query ubuntu select stash
4 | flask best my table error browser to promise from
0 | my jquery studio powershell in cmd to with run data using
3 | working file data pandas django new open run schema error row error why
1 | to ubuntu cmd apt command way data grep error error
3,5 | with using data problem run when sql command open git working
0 | best dll does user make run windows does get
2,3 | list to numpy join a from transaction not open linux using flask
1,4 | when grep with not msi react node with systemd sql after dom chmod program file
2 | new all with in my decorator how visual change sudo
0,2 | django problem django import how to user data in working does windows
0,2 | set to python pip problem batch python dll how postgres
3,5 | open my commit not after query run column merge using from commit
2 | open numpy pandas find cannot from why list after problem
5 | git when how does why commit problem
0,4,5 | react after node browser windows merge a tuple working explorer python why a from
1,5 | branch why flask new transaction the a to the sudo open set bash gcc
0 | clone my set working list set when exe the command batch
1 | make how to user apt command linux kernel
1,3 | is find does the problem on select on cannot linux the git makefile
2,3,5 | does column a numpy all sql branch numpy kernel from problem
4 | using data node cannot not react
0,5 | dll command in commit set rebase diff working jquery error from clone does registry not
0,4 | callback msi error problem best npm path winapi dll
5 | merge change problem set branch bash to file data not get
2,5 | stash command pip does pandas branch remote problem my
2 | my way path does change powershell path list pip in
3,4 | path cannot promise is mysql clone jquery set from my react
1,4 | all grep make file grep open problem in in sudo npm
3 | cmd query from not working row why my
3 | all the sql working sql bash all after file select all schema
3 | select javascript get find mysql how from schema
1 | best file does change apt callback bash
1 | way chmod does make set data does not
0 | program when to visual is run powershell from make cannot using
5 | command git on in user run merge problem to checkout to
1 | make run does makefile after data sudo best mysql on run not
4 | browser all using open javascript why way
3,4 | after change new on npm run schema react the join using clone react path branch
0,1 | when registry linux when on new program new sudo using bash msi why traceback ntfs linux
0 | command is batch new file ajax not find windows open windows
4 | file jquery from after javascript data
1 | import file set on cron open program find does linux get ssh
0 | my windows user open ubuntu join how
3 | sql after data get data file working not index why
0,5 | dict new rebase in when using why cannot registry how clone working
4 | working in node node with best
2 | django how new when change javascript
0 | studio ntfs in list user to set make not winapi
0 | problem path error new list powershell to path problem list
2 | set when a working change django
0,2,4 | dll way table list when not best path numpy dom pandas pip winapi select get way winapi
1,4,5 | find ajax program the browser sudo grep linux branch change npm
0 | data windows data not not way to
1 | set ubuntu get run working working bash program with
2 | mysql all with is get get make in numpy does using
2 | sql not tuple on bash when flask list when command traceback make to
4 | promise javascript using javascript data get a new after javascript set callback
1 | linux using problem when with
0 | error new is the does ntfs in on user
3 | run browser table sql rebase command list my is using
0,2,4 | push list from javascript windows merge my python with dll jquery
4 | dll list to node problem not with how schema
1,4 | ajax tuple change winapi using find linux get callback jquery
2 | make command change how run pandas
4,5 | run best using git make remote when react powershell push when the
0 | a get dll from callback when cannot get
5 | git event commit the open decorator when why list the not in a checkout
1,3,4 | in react program select command the event ubuntu select
2,3,4 | pip python error react does index make open why way pip column change
0,4,5 | working node using browser windows path file list rebase problem diff path program json event react
3,5 | repository set how git why visual problem join is
1,3 | to cannot table set how with why change cron import mysql get error sql
2,4,5 | makefile push all on to pip when when javascript python branch dom
1,3,5 | git in on in working does using to sql index select dom join git linux user working
0 | linux path data after problem best windows a windows exe
1,3,4 | find how sql chmod event working index find best command linux sql ajax promise list make my
0,1,4 | dll the a promise new the javascript ubuntu all linux working tuple not
3,5 | open is a table on why repository powershell git when select best row row stash make working
0,2,5 | git dict dll git python registry react does registry run ntfs make file list file with git import way
0,1,2 | chmod makefile dict python windows does sudo get virtualenv run how not a
4 | file set set flask table is react javascript get change a does cannot
0 | when error powershell new file in how cannot
2 | when best visual python command python promise after python
2,4 | after a pip all promise javascript sql the change best data
3 | after problem data join query does select with all mysql sql
0 | new path windows browser numpy open studio change data make cannot the after
0,3,5 | get merge postgres program problem dll working to all transaction dll is
0,5 | the problem windows all make my checkout merge rebase json
2 | using set python numpy best does
5 | from best git select the list new path
3 | cannot transaction on open to using index in set systemd
4 | using change my index user react run
3,4 | react error find all callback not table cannot node sql select make
0 | msi visual file the make cannot to run set open find
1,2 | grep pip path why ssh all remote does systemd user systemd why
4 | new callback node run event working merge new
5 | commit rebase push program repository from list from all list a
1,5 | run best cmd user cannot is way file branch kernel after program commit
0,2 | does studio way the pip windows the run
0,3 | from when list django windows select data remote query why list make run join
2 | import python file does new when command open data
0,4 | dom windows react run exe how set dll how dom
3 | way explorer path index program path cannot program data to react
4,5 | promise my dom run program diff working best ajax with run
1,5 | working data bash run commit checkout find to repository push a problem using my
4,5 | json my visual is from jquery why user javascript repository branch using get git
4 | using commit jquery way run best with program new promise after command
3 | branch make using path select index open how after to
5 | with git does git pip merge does way is npm
2,4 | user with change all jquery dict jquery
3 | after sql sql sql set path user
1,5 | from problem is exe new bash kernel apt change column new git rebase list in git
2,4 | stash dom pandas problem python list javascript problem promise pandas on when msi not change file
5 | data list working in git using error branch change merge working
4 | path dom does javascript table run in dom not
1 | set does why repository linux linux ssh how best error
4 | in find ajax git problem user numpy javascript
0 | explorer windows change how the batch how working ssh virtualenv cannot
3,4 | to index callback a does the jquery a the index change
3 | sql new sql why the row file
0,4 | open user windows callback new query data find event in javascript winapi best
5 | all to error get in commit numpy list windows cannot
5 | my callback find on open git the open commit working ajax push
2,5 | file commit after change in git open push decorator python on
1 | numpy problem open sudo working sudo best why on using error change
3 | get json best explorer from using on sql from join join problem
4 | browser on in promise all in
1,3 | using the linux new working sql using linux how way in sudo on
3 | the command grep sql how command change new the git after does
4 | jquery registry open with node react path all new does list working
1,2,5 | grep traceback path after git file run python clone
4 | command react dom list make find jquery problem command does
1 | row ubuntu is make why ubuntu the ssh why set to
3 | get postgres cmd join how sql problem find program
3 | all program does index sql with
0,2 | python cmd find program explorer clone in powershell get numpy on get pandas error
1 | the makefile not data not import get
3,4,5 | column path react when node command way commit open with cannot javascript commit change program join
2,3 | chmod why python schema index using data sql on how set
3 | a index new new does index change with
0,1,5 | join commit linux in after branch cron set after linux open to on branch data user gcc explorer
4,5 | best branch data does on push file open make branch event path is npm
0,3,4 | msi table callback from node from all dom file get change sql
2 | all way virtualenv path registry to
0,1,3 | run run command grep sql msi with ssh find set data why linux sql branch msi
3 | how path using join data new open select problem
4 | open file cannot schema best set react the
2 | open when change python find python problem does way way traceback dict all
3 | get working promise select how how set not table mysql set in
1,2,3 | explorer postgres how path ubuntu problem in import query best in error path row
4 | javascript my data make browser dom list my
0,1 | using data how chmod command transaction join file open program registry command ubuntu the
3,5 | all table traceback rebase cannot after make repository
1 | my apt data sudo on get
1 | user all all why react apt bash how does
0,1,2 | promise windows does list does windows new kernel pandas after all ssh
0,4,5 | visual change node a all jquery program explorer problem data user git json problem to powershell
2 | new cannot problem not list after make python new
1,2,5 | user commit pandas studio error the bash git problem make gcc a django
5 | rebase in get git how find
0,4 | error my event javascript from explorer run event error file way how
3,5 | index my branch all why stash best find new index ntfs branch apt
2 | open the branch to data pandas msi
2,3 | on my get best transaction from table my data why python
1,5 | run is command rebase how git systemd change branch when makefile file
4,5 | virtualenv jquery command branch program msi commit branch node new with best npm
1,5 | decorator ubuntu ubuntu sudo grep open git branch list open how change
4 | command to user working dom open is react when cmd does way
1 | working bash working a using get dom how how cron
0,2 | set django using cmd the program new how list
2,5 | problem from all does after a how flask stash remote open way
0,5 | to list clone using a powershell user after grep from rebase
4 | branch callback query working get path find my user after working react javascript file
3,4 | best file find jquery cannot set select using open change join ajax why javascript
0,2,4 | how dict does is does exe javascript problem tuple python is node jquery a visual windows push all problem
3 | not command file makefile file in sql transaction with powershell
0 | new chmod is why windows dll on the problem command change browser
2,4 | javascript cannot python after with the the decorator ajax using python
3 | way index not javascript new using with cannot run why on mysql sql
1 | list list run traceback grep change jquery grep not linux file from set
3,5 | table set commit from when row file open not push file the javascript
1,2,3 | dict after batch with after django schema does get chmod change ubuntu decorator linux
1,2 | dict with list pip dll why the file file table kernel set dict
3,5 | data join schema how numpy virtualenv column when find rebase
0 | open program windows exe why cannot with does windows
3 | working get sql change program join not cannot on
5 | not find working clone is data error rebase
2,5 | when traceback my my stash repository data numpy error checkout new sql
0 | explorer explorer path the with file
1,3 | linux does open transaction list import transaction error branch cannot kernel
0 | index windows command get sql does a change
2 | ntfs cmd open traceback make does problem file decorator run does pip
3 | list ntfs column find after cannot sql transaction from
3,4 | index from javascript join working from new node jquery why
4 | gcc kernel best using npm all on data does dom json error is
0,2,4 | explorer all in pip using list javascript best numpy callback
2,3 | not to traceback not file set select join using is data mysql
2 | command get python find bash import program
2,4 | my pip using npm file browser the python tuple with why sql row event how
1 | a ubuntu chmod sudo problem run program open user ubuntu my
2,3 | schema virtualenv find does best table set with
3 | all tuple find working list transaction when change select
5 | diff cannot from git branch my the
5 | the branch make commit when when winapi branch
5 | get new command a rebase the commit run does diff
0,5 | pip windows from commit merge after best list windows windows
5 | after change branch command to user commit commit find the is
2 | select open how flask to set new pip virtualenv with
5 | set way find a react git does stash change
1,2,3 | sql django a change in open when with linux systemd set chmod find sql
2,3 | schema not my index python data working table file all
3 | list postgres run select run not to best when batch
2,3,4 | when index error join find how python jquery new data pip javascript python open data
2 | mysql run working from django using list set pip path
1 | does in bash data chmod all working on why traceback list
2,5 | with after data using rebase in the git numpy
3,4 | to node callback program is is traceback index file
3 | on command program command query set sql
1 | get run working cron when best way all to cannot
0,1 | dll cron the file batch not make bash is import registry
0 | explorer on make set program best ssh cannot error exe get data batch
5 | is way change my rebase list not git after
1,3 | make from chmod row to how get query mysql program
4 | to using make dom user in
2,5 | how branch python all make how dict path react json new
0,1 | exe registry command make ubuntu with git error winapi
1 | select ubuntu linux make way is all how gcc when run a
3,4,5 | error npm run with stash select with change why select
4 | in not javascript the with working when after is
2 | cannot best find all my cannot find way not numpy
3 | transaction path sql user does when how make file to stash get index
1 | on problem set linux apt a find linux on
1,2 | way path ntfs run stash get linux dict change linux run grep problem all
4 | ajax on callback command javascript a the to best way on
0,2 | is pip ntfs new cmd winapi not how error change
5 | with git cannot get how in git make
0 | numpy best sql when registry find the in the does does
4 | is new dom new change all branch ajax cannot new change get
0 | user ntfs pandas windows my find open get
4 | data way user why callback diff find user run a program
0,5 | windows merge using to find dll my commit
5 | branch remote command when after merge a command
0,1,3 | windows error from index is node all row sql ubuntu
0,2,4 | javascript working diff cannot python command is javascript react exe in why in decorator when list dict
4 | in get all when data ajax table does
4 | node make is command not cannot program program best jquery
4,5 | checkout dom run node set my file repository in in json git is cannot get
2 | python npm pip command list import all using postgres
0,4 | windows problem find user jquery visual how get using using
3,5 | why using when join postgres rebase after find numpy checkout with
1,3,5 | my in grep git sql cannot sql ubuntu how commit apt push index
1,2 | kernel the after python path my my run
4 | my windows get data new when react a cannot
0 | dll run make how visual after a a commit ubuntu cannot file
0,5 | git studio a push new jquery path using not windows cannot commit new new best
0,1,5 | exe data bash with linux problem cron commit open cmd command chmod best winapi checkout
3,4 | table new find list push on react postgres javascript best open node
1,4,5 | problem bash my merge from open user all node javascript get why systemd dom
3 | on on a path sql make cannot query sql from command
0 | cannot change studio exe bash ntfs make does
5 | is using how does working using from best branch sql file push git
4,5 | working from new why how node cmd using commit javascript does program commit registry after git
2 | way using run open open numpy pip not list
3 | sql merge does grep using program error schema change
0,1 | make dll from data not change cron to
0,1,4 | make ubuntu jquery cannot problem json a linux user studio best python
1 | in command not kernel a with linux ubuntu list get windows with
0,3,5 | all way is list merge select commit change branch to a exe run exe
0,1,4 | explorer javascript how find program batch linux problem
2,5 | dict a cannot checkout repository branch pip from using path best clone flask
0,4 | list javascript visual registry studio error ntfs error javascript dom way the registry get way after
4 | repository git jquery find best the new
2 | way python on sudo problem python get with best using
1 | bash how when set in schema set find to sql
5 | merge command merge from commit error set
4 | program ajax sql index run command npm on the javascript to why file using
0,3 | explorer problem mysql change cannot find from way explorer batch make problem
2 | way on user my mysql dict django flask run git
0,3,5 | ntfs branch msi cannot index why in user to branch explorer git find
2,3,5 | python problem join to dict is problem checkout how sql push python way row git cannot commit
0 | change get command dll after dll does
2,5 | in push my numpy numpy remote run after find command best path
2,3,5 | to join a rebase git pip after kernel postgres set sql after git join
0,4 | ntfs run get get does not with cmd node dll command winapi javascript find
0 | path problem all working cmd windows is exe does
2,5 | command branch jquery file get branch pandas python working find tuple diff
0 | path way problem make batch promise run why user error program dll
0 | why powershell a file does my how error
4 | javascript how django using in the all problem cmd working react change make
4 | event new get path why from node why
4 | command linux not remote run not on jquery my
3 | on transaction sql cannot schema open on not get get
1,3,4 | javascript mysql callback command working kernel javascript table cron cannot ssh working select
0 | change user dll path working find program visual cmd to
0,3 | mysql all windows schema explorer does file program using my
0 | chmod program dll using list all get get
2,4 | numpy when pip jquery from new how python problem set
4 | is how node find error node cannot when
0,2,5 | windows django user how get rebase the does all from registry get is pandas rebase
5 | ntfs error git data a commit error git
1,2,3 | python my sql kernel run all find the with how clone user after
3 | sql get to find command join
4 | callback in after from ajax ajax way error user
3,5 | dom dom select index in select remote path with working
0 | exe a error change find powershell not pip how dll
0 | does node registry path git working in when run
1,4 | ajax error is python find user bash the jquery bash makefile my systemd run run all jquery
2,5 | problem all the is git dict not diff pip using
1,2,5 | repository virtualenv bash list dict the change kernel linux how
2,4 | traceback after dom ajax make pip json join in command python
0,1,5 | grep error with run repository column change ubuntu commit get a to powershell makefile cmd new
0,1 | repository on new data powershell way kernel cannot using sudo a
4 | cmd cannot javascript new all get to how change grep from
1,5 | to linux bash git in list using new kernel
0,1,5 | not remote ssh dll user on batch merge open the windows commit
1 | way best linux file linux a why way node kernel
4 | user path new powershell bash javascript open
1 | linux ssh change in a way all all makefile in using
0,2 | my python file windows registry django open command ntfs
4 | error npm find from dom make change ajax run virtualenv file the
3 | when sql json postgres data is is query to
0,1 | cannot my a visual make best exe bash from new linux the ubuntu
4,5 | pandas rebase node get branch change branch commit list best
2,5 | javascript schema user dict merge path program git set working the
2,4 | problem with error command node on flask way dom numpy from python jquery
2,4 | node javascript set pip when why pip open pip in npm
0,1 | powershell powershell problem visual the why bash error linux when path
3 | a select column with how new all to user
4 | list way open data node new is node
4 | open make promise with best in make working cron node
2,5 | git best with find decorator file from command
3,4 | new change from with browser file sql branch on to
3,4,5 | problem mysql query data push jquery all react stash on node traceback does sql all git
2 | cannot make when django ajax to index user pip file virtualenv
0,2 | winapi pip stash data registry numpy using file working makefile
4 | javascript after error ajax does path
4 | how best file on dom repository find join when
1 | kernel does find my path on using path
4 | file new does not studio javascript make jquery not callback program my find
2 | event to file a when decorator pip django javascript
2 | why pip run virtualenv is python does mysql not run is
0 | does ssh data dll my windows not
0,1,4 | grep batch react kernel node way react kernel is change set open virtualenv how
2,5 | my index change remote django in repository make clone
1 | open grep user apt path to set run
3 | django not new user why numpy best cannot file does best column
4 | a why promise working best all in find
2,3 | python new open working new pandas the query all cannot my tuple file npm
2,4 | when json run pandas jquery error npm after
3 | from in when on data make path select
2,3,4 | javascript cannot event import not decorator problem index table flask with
0,4,5 | numpy make msi javascript git winapi windows user is user windows
2,4 | find program why does the new run numpy command numpy does callback
2 | all flask why is pip error
5 | change data gcc when why how problem the after to diff
0,1,2 | python python kernel a pip exe ntfs user on javascript with
5 | merge new program does when path clone pandas repository make when
2,4 | when change data ajax open does promise decorator the set not file pip
0,1 | mysql a linux promise on when cmd file cron a
3,5 | data git problem file file my from command open mysql
1,3,5 | rebase new gcc working error when clone select cron using linux grep data select
3 | table index run all command using make set on my index batch
2,5 | path numpy the python why find run stash to the how list django
1 | from using after windows kernel not
3,4 | sql with problem data problem a set query node npm user get import
4 | studio npm change open checkout set command jquery to node find get
2 | virtualenv find a way pip run data not
1,2,4 | numpy ubuntu get promise working when problem numpy change numpy after
3 | new make run new studio transaction user with not problem query
3 | when on rebase get join select working data when to change postgres on
3,5 | open remote with make find mysql not error merge
3,4 | after select sql open does join when set npm after dict
4 | change when program promise error get index mysql javascript program
1 | linux on change bash in with from all ntfs best path windows
5 | run path is in python on when run diff the working repository
4 | program ajax how why in after run not a pip make react mysql
3,4 | query browser cannot data from sql way javascript query
3 | using change new flask best on sql why sql
3,5 | not merge how diff my join open command find git path select sql
0,2 | numpy problem find set change cannot problem windows django why all problem python
0,2,4 | change winapi python set python error best best not does node javascript import to
1,2,5 | my change kernel why git a find stash remote pip working path working linux flask run
0,1,3 | index is linux exe a powershell after promise problem program all new query
5 | make program path command error is the a pandas stash commit all
1,2,4 | not my event way how traceback program sudo error django my
2,3,4 | cannot node the query jquery select all is sql node tuple in python pip
1 | get after a cannot is problem open linux when
0,3 | windows windows when explorer cannot run table user
0,4 | jquery ajax file find after browser visual jquery to on
5 | cannot why join using why git not new git commit problem cannot
4 | dom in json react does make to
2,3 | using django run my flask numpy transaction the schema join after json
1 | list all after new after linux after find cannot kernel javascript
0,1,3 | select dll command explorer list bash winapi to using does exe makefile error query when sql
5 | tuple ajax file data after run rebase
1 | when bash using git error list make program grep new make command bash
0 | a cannot diff windows schema list all way path find error
1 | file does command run makefile ubuntu find apt using linux not
2,3,5 | django pandas make how the join is pip index git rebase
5 | repository a open remote error how way query merge data path mysql way
1,2 | why windows path set file with list django makefile using bash after npm ubuntu python my dict
4 | react cannot using cmd select open list change react the my node
2,3 | sql the file user why json transaction cannot postgres problem import
3,4 | find a sql react set why with npm working to not find
1,2 | problem open how transaction file bash after after django change my linux apt command
2 | best clone cannot error dict on javascript
4 | the all get node commit on in with get program node a
5 | push does kernel set diff does working path visual with why
1 | is program run set file apt when command
5 | find remote branch my repository error open run
4 | all get callback dom cannot change in javascript
3 | my from set my using on find join ntfs with new checkout
1,3,5 | command chmod ubuntu command linux make branch not with row make import
2 | index pip pandas virtualenv problem user find all tuple
5 | how user schema in problem open program git to cannot merge
1,5 | to data set rebase best git path ubuntu checkout
0,1 | how exe best linux best best not windows chmod best exe
0,3 | using transaction dll after visual when join schema my how
2,5 | set push best repository get rebase python a does remote
1,2 | query find python working pandas pip cron from user path command problem column linux bash to list
0,5 | windows remote run dll git program make file best run visual git
0,3 | cannot way powershell the table error in working open
0,1,2 | ubuntu winapi kernel list virtualenv pandas windows new explorer after python sql data run
1,2 | using bash import with my sudo linux user django the list
2,4,5 | on jquery command stash npm virtualenv with merge in repository in new column in a when javascript
5 | to way from git to when file is join a
2,5 | merge python clone the from get working make not a
0,1,3 | windows windows sudo change data the path list schema best change winapi sql find cron set
2,4 | javascript virtualenv index change jquery after event open studio in make
2 | commit problem best git to pandas python way run cannot run open
4 | dom javascript set cannot list dom make
0,4,5 | push when set studio change jquery node does list my msi dll in
1 | checkout on ntfs from how cron when
5 | with rebase working to change
1,2 | python does user how open makefile is python best working cron
1,3,4 | ubuntu program powershell jquery working join find transaction problem command run select dom callback
3 | sql cannot query get way cannot set program
0,4 | does user jquery my open windows file not windows dll find using
2,3,4 | cannot find sql numpy python npm run browser path traceback on
3 | after jquery make select when after
3,5 | make my not cannot all open commit the select index postgres after checkout clone get
2 | remote dict data python command data does
2 | using dict pip merge does browser user set is make python
0,2 | virtualenv working set find new python visual new open windows decorator my path explorer working
3 | a command in data cannot find query user does all ssh
4 | on open data node not path node
0,3 | sql explorer join from when powershell after how msi path data flask index to data
0 | find dll change from user a with on from diff
0 | when msi in find is cmd new after on using problem
1,3 | change all merge sql sql change sudo sudo user linux exe change
5 | grep run remote commit repository after with run
2,4,5 | jquery import how all command command git user get react remote react cron traceback
2,4 | command path dict visual file to path program visual javascript on make npm all
0,4 | callback open using all set from windows explorer exe
3,5 | file git sql select data find not stash javascript the sql
0,5 | rebase error powershell after merge data clone the program powershell powershell program batch
5 | rebase the all all git not working set command rebase
1 | error linux way change command gcc chmod when in
0 | a when windows way visual ntfs from decorator a
0,2 | all the registry pip cmd import does make error registry sql
2 | get decorator error with virtualenv cannot schema using list
3 | select pandas ntfs not problem is not query program program
3 | visual in dom select all way new list with best after
3 | working from join index program virtualenv not sql a schema the
0 | not exe way file user cron with best user
3,5 | how open rebase all not rebase all transaction a command query
3 | select in error powershell join cannot virtualenv user column
3,4 | best open table problem data select not program sql ajax set
3 | not my sql column run change the sql repository get
2 | list best working file path ssh python make python in
2 | when is django repository pip new change
2,4 | with node javascript working cannot command decorator decorator file pip javascript django set
3 | select using from sql change my select a working
2 | cannot pip run open with path
0,2,5 | exe not does a push all does powershell windows from tuple commit after problem in
2,4 | node django python data why after user npm python in path run
0 | powershell path after run get does path not
1,4 | in set react does node with file bash git way in path node windows
1,3,5 | linux find table ubuntu git why a registry diff make on make
3 | a new a why using a schema run
3 | a postgres way best join way on
1,3,5 | git index run sql systemd make user on with git commit find on
3,5 | commit the open push to does sql studio
3 | in all working select sql cron schema find when on data open user
3 | to javascript select all error query query from set new why command does
5 | problem to not get with branch stash merge is
1 | command find linux with when gcc set why all program clone my bash
1,4 | set how after linux promise jquery problem error repository file on with when
4 | to using javascript when data cannot windows does to my table is
4 | path change my traceback dom my way set to gcc npm list
0 | cannot exe dll get new is exe when path index
0,1,3 | data select program javascript find error chmod column to makefile get windows data best
0 | all not visual batch command list the file linux
5 | get data commit run checkout npm find make
2 | a why why flask all pip dict
2,5 | all find numpy run find my program repository get table data my
1 | data all file makefile when mysql sudo error cron best the
2 | cannot import data not after make using schema why problem file diff
2 | change the a make pip pandas problem how list data path pip
0 | is windows ntfs the exe program working
0,2 | registry why virtualenv working command command user stash make with
3,4,5 | find select clone repository program javascript table is way row problem callback
0,4 | cannot best dll winapi grep best open list event
3 | the select query with with make winapi
1,5 | rebase using list change way ubuntu find commit error file cron
1,2 | in user merge from working python command from bash in way python numpy
0 | set the after in to cannot after registry after flask
3 | list open join all run new using find
0,1 | data get grep a chmod query tuple the not exe studio cron windows
0 | registry run windows cannot numpy powershell set user using way set
3 | the sql the in all
0,2 | change pandas dll to python cmd to python stash after cannot why on
2,5 | find stash commit numpy using set change find using virtualenv set
5 | git open program data list branch get registry open best working with
4 | event is node to find is set javascript registry table on
5 | after cannot run from in repository
1 | when ubuntu get command on sql gcc jquery
2 | the why way set the using django best explorer python not pip pandas best
3 | new get does using postgres my find
4 | way make node file change sql
2,4 | make dict javascript the does from open python node python get problem using
0 | find not find with powershell cmd on windows
4 | is problem git set user with promise why set ajax on
3,4 | run data cannot index promise way after sql react why get dom does msi join with
5 | user best clone not best find commit git
0,2,3 | path studio join why sql django command visual on
2 | django way why a django after python why data
5 | error run new branch ajax best git data path makefile change program
0 | a find windows powershell how using all exe
0,3 | flask with sql not not windows cmd error transaction with column
3 | to using find column explorer with make command query
5 | on problem remote is in user
1 | user path gcc my all run file browser command ntfs
3,4,5 | promise program a user commit stash using cannot json query postgres event when on git table
0,1 | explorer open way after the linux does kernel cannot kernel after windows makefile windows
2 | using pip change python python pandas why bash how why find
2,3 | column using not change error sql error to pip powershell python select
5 | make my jquery merge branch transaction is on the working
2,4 | is open flask pip get best to get react does why
1,3 | index schema the transaction systemd path on program
2 | in how python command new select pip a get my
1 | bash path all bash command way index all with new linux using in
1,2 | path using error import django ubuntu pip data find new find command
3,4 | after file best way transaction all ssh my on tuple run query react select find
1,3 | error gcc on is list join browser command how in ubuntu does tuple grep join select command
4 | file run gcc javascript all make data msi
1,4 | promise event select does kernel using run grep get why after using jquery ssh
0,2,5 | after powershell cmd not data dict branch why django windows after
5 | file path not merge postgres in data not the path
1,2 | python program grep python from pandas best problem
2,3 | from dict to change sql the transaction find path
2 | python tuple program path how the callback
1 | my after bash problem does bash
1 | path file not in get callback visual linux why file user not cron
2,3 | mysql on sql sql all after way a linux mysql python working
1,4 | studio program bash callback working node jquery best with error all all
5 | from get best rebase run command list way on open merge
2,3 | program select python traceback the run select virtualenv file in with
5 | query problem path all problem user problem git checkout
3 | program best windows using not in with is sql error join is
1,5 | ssh file best stash data branch set when
0,3 | table push sql windows user stash set winapi data data windows
3 | working my from select user select sql cannot
2,4 | npm path list javascript cannot after import python django callback
0 | on new my command callback make make exe ntfs
0 | working with make visual using does when file winapi change mysql way
2 | best table the pandas data from after best django make
4,5 | open dict get run git data node list best get on merge why
2 | open error when dict find decorator python
1,2,5 | linux numpy dict list stash in git path bash remote rebase run virtualenv find windows
1,2,4 | javascript ssh get javascript linux run node the import best path is
0,4 | winapi jquery best on command my tuple jquery a javascript
3,4 | studio json error javascript row open in the error not set open jquery join
1 | ubuntu not working kernel my how ubuntu
0,2 | visual windows on using ajax import run cannot windows command
1 | my kernel a branch problem with systemd
1,3 | list select index from error get bash
0,5 | decorator error windows push problem after dll run change program open commit remote
4 | in browser all gcc join how my in
1,2 | not way pip get kernel open django working error data python
3,4 | best jquery way mysql browser index after user working
1,4 | schema in working gcc new a all row user node a
4 | program why browser file callback grep all to event
3,4 | javascript the my program javascript is branch after sql to in path
2 | import with change gcc get new pip registry
1 | list ssh cannot apt way why after open command
0,1,4 | new registry make set open ntfs jquery with working not linux javascript ssh data jquery program callback
3 | list data dom sql stash from select cannot
0,2,3 | how new query program windows file dll after sql python
2 | how command checkout using virtualenv after pip list numpy command why best python list
2,5 | in pandas make commit django apt push react data on commit numpy change
2 | python pip how using python set command bash
0 | program a batch path dll user a user change user with studio explorer
1,2,3 | file not schema sql change problem file program python pip linux stash
3 | from working data find on numpy sql
5 | why commit repository program repository data to join
1,2,5 | ubuntu how bash in a way traceback tuple from branch bash linux set the
0 | command dll cannot error find path user dll user visual run
0,1,4 | chmod why systemd remote winapi list program error json way makefile error
4 | json with list numpy when to working error is jquery node path
4 | why browser using grep new batch with
2 | get file not python virtualenv the cmd why file cannot using
5 | javascript to make clone command set best when is remote push grep a best
1 | powershell on list how a using command bash event file linux
3 | set command change in problem path transaction ajax systemd how
1 | in bash not bash makefile best ubuntu clone in
0,1 | working winapi get why in from when ajax makefile find traceback how
0,1,4 | working cannot linux list registry dom does javascript grep after callback cannot cannot ntfs from
0,4 | to file why node cannot the cron working explorer winapi data
4 | react best from a when list using best
3,5 | index list command why a branch when find program set join remote open
0 | using new after windows bash does working dll dll
1 | file kernel to make how open why linux working
1,2,3 | program linux select virtualenv table python user pandas best sql using after apt
0,1 | with error file bash a using javascript git ubuntu with user msi in dll ubuntu
3 | how user after sql problem get postgres table exe the rebase
1,4 | cron batch new ajax the javascript list how the ubuntu chmod javascript when pandas
3,4 | data query select not the select javascript set registry
2 | new user is in list from dict program join
1,3 | from the after user using change cannot select all linux
1,2 | after best repository python in using traceback linux command
4,5 | javascript to clone best my from working clone not way not json diff
1,5 | how linux git working after run data merge make open chmod data
1,2,5 | change open kernel way in problem numpy cannot cron rebase ubuntu on
1 | data linux program way data problem user
0 | make using cmd in user using run path row powershell get sql set exe
3,5 | how on working with merge table cannot change get schema git branch
0,5 | way branch is repository windows all on path dll
0 | command winapi change all data new set cmd
3 | command path sql my sql index run is
3 | find new select working why user cmd data run problem the
4 | set is javascript node npm after my when all why
0,2 | exe using ntfs pip file make why exe table cannot cannot windows not error
5 | stash bash all program new command
2,5 | set commit file decorator git on set django new branch
2 | find why working user change why virtualenv working git django error open
4 | browser all json powershell a command javascript cannot
2,4 | pip jquery program is find not node react my
1,2,5 | a branch ajax set error linux numpy git find program branch
2,4 | way working ssh javascript run react why javascript not pip postgres how file tuple using
0,2 | batch user on python registry makefile user on explorer all best user powershell
0 | a not set from is windows open in get all
1,2 | the best tuple when grep not dict numpy
0,1 | column kernel new path file cmd dll the user change why why
3 | working how from list sudo is on from select path is
2,4,5 | ajax numpy when make git npm browser javascript to new cannot all error
4 | from javascript jquery problem with on make javascript
1 | from make file systemd way file bash
5 | git find change way git query file make new
5 | best open when does a path make on rebase
3 | mysql transaction sql on get working all using list make json exe file
3 | command branch file in user problem sql in in
0 | file list path using way powershell change file
2,3 | my dict index query how sql on user dict decorator
5 | batch open cannot not json file in file all git
4 | react cannot dom using run command open javascript my when
2 | way is numpy a path with new new is pip command
4 | set cannot callback push cannot file find
5 | data tuple file when git new commit
0 | to powershell not ssh with file when cmd way windows file using branch using
0,1,5 | dom bash commit exe sudo ubuntu ntfs branch after best the after
0 | from how change error registry find ntfs
5 | stash remote merge in from make in
0 | make run working dll with find linux windows
4 | set npm get in open jquery npm on make in problem
0,4,5 | path javascript user explorer on dll commit windows to clone
3 | from table linux run run working sudo
2,4,5 | path with push npm django npm clone in list react file on from python jquery push all
0 | set after find on user dict user after on cron exe the cmd
1 | way makefile way sudo set way in
0,1 | path make user linux why program registry open does linux error
1 | command on all sudo path error how how working does
2 | how best list in from virtualenv after schema why error bash
2 | way find cannot problem linux flask batch best working list
2 | branch why pip cron set new make on not pandas the
2 | problem find in in problem flask get working ajax pandas
5 | error when grep command set does is all git is command
2 | django error in python rebase why numpy problem get
2 | using registry data a using why django
0,2 | using from change run batch dll command python pandas set python best how
2 | get registry program does django list data
1,2,4 | ajax does numpy using apt decorator find dom a pandas problem program mysql
0,2,4 | powershell jquery python python react pip when ajax batch javascript program path after the
5 | file path cannot commit remote checkout my to
2,5 | pip problem repository new chmod stash get command django run best
5 | user when commit change get problem user best branch dll command not
3 | path program when cannot way path a select
1,3 | after join linux set column data column after set is all linux linux new
0 | windows my why change studio winapi program all batch change problem
3,5 | path merge from all make path virtualenv select set command is
4 | on list javascript not set does not all traceback way list npm
2 | make change on working from way make my find flask python
4,5 | from git list why get git repository command make new makefile with branch node
1 | user list data systemd systemd linux is find make
2,3 | table best sql how my index user python run column
0,2,5 | path is ntfs git program command from push python registry registry
0,4 | batch ubuntu javascript in way jquery when new exe after windows dll
1,4 | merge grep using sudo user dom best make is using data chmod find dll
2 | command numpy my way after using is studio file ajax all from tuple
5 | problem command does best from git git not index checkout
0,4 | dll node batch from is dll program command in
1,2,5 | bash all on to decorator file in push systemd git change bash
0,1,3 | exe git user on linux why dll chmod sql file linux
5 | why my git commit list new clone
0,3,4 | windows visual set join postgres find callback ajax to user to schema not dll
1 | program in how program list how gcc file file
2,3 | in open data pip sql does index join in list error does from dict
5 | to way a branch my error open program
3 | in all to transaction my to find to sql
0,4 | is get data list after new visual exe npm
2,3 | django python does open best change pip working not error ajax a all sql
2,3 | python run python query pip way from not query way sql cannot after to
1,2,5 | git gcc linux open why is path remote does stash django dict the find a data
5 | git working git from make find git find
0,2 | registry using problem file a from new django does is does pip
1,2 | gcc change a systemd table pip pip the from tuple when my how after
1,5 | rebase repository makefile in make find open ubuntu cannot ubuntu way
1 | find on working new diff bash program find find all
0,5 | rebase git from run commit registry new command is
0 | on dll user from a working user windows user after
4 | get from all javascript in javascript make change
2,3 | way user mysql dict select when new python best
0 | exe list is is powershell way when how change program program
0 | new working command make way msi set registry my using ntfs ssh
0 | best tuple visual open make to how working best best
2 | with in flask from path traceback is in visual a list
5 | new set working my get merge push command in from get
0 | how cmd change all batch javascript after powershell new cannot in
2,3,4 | not is way from bash file mysql pip my react numpy path mysql npm numpy path with select
4,5 | new rebase cannot in promise find from path dom best
1,4,5 | row after when git ajax find error msi user make way chmod browser remote on
4,5 | remote npm git get the branch way get
1,5 | ssh column push how data data run after using file stash ubuntu
0,5 | working why studio find cannot is remote find
0,3,4 | is using npm event npm list all cmd select javascript when problem winapi best when
2,3,5 | the path select commit select way merge pip sql new
4 | query not javascript promise after cannot makefile the my jquery
1,4 | get set decorator javascript ubuntu linux new problem bash when open my set
4 | list to javascript user on on list working javascript open problem jquery
1,2,4 | from command the in dict data ssh pip best best with callback
2,3 | using cannot import set why sql data after sql pip numpy callback
0,5 | diff when after the cmd registry to
1 | why run chmod from change change list is
3,5 | select is branch traceback run sudo merge command change
1 | linux file django why set get ubuntu change file list working
2,4 | file promise set not cannot callback working new open from winapi pandas using
0,1,4 | javascript find program how way ubuntu data a from windows make callback user
1 | a user file user command linux in not
1 | gcc best npm best gcc why new
2,4 | numpy explorer data virtualenv node get user a find after list powershell django
0,4,5 | all git command command jquery using on chmod winapi studio is to dll react javascript problem windows
1 | open linux using ubuntu best the
3 | diff change command new change query postgres sql bash
0,4,5 | windows registry javascript checkout data change list open error with working run
2,3,4 | with jquery index after error jquery a django mysql my data sql file how
1,3 | table path best new working apt sql
3,4,5 | set when best query index merge my my javascript after file join javascript
1 | bash best with when problem after not file kernel why bash row
3,5 | virtualenv problem using django git select using table open on all all program
3,4,5 | promise javascript command pip user run to clone how best node why git commit query not sql
4 | path program chmod jquery find does jquery ajax
5 | django make checkout after user merge a all git
0,4 | event javascript windows the command is to find registry get
1,2,3 | numpy path new with error python linux run new not numpy mysql bash
0,3,5 | is powershell transaction change dll problem rebase column is ntfs row
1 | virtualenv stash my user chmod make to
1 | to cron user virtualenv file ubuntu when
1,4 | find error program problem cannot file sudo run dom new kernel file batch
4 | a when problem all jquery npm run on list command
3,5 | does git path why query a my branch systemd on after with change bash commit
1,2,4 | ubuntu python when dict is user does npm when how get to traceback
0 | way when command way powershell find user registry open data cmd list
0 | problem user path when from run make dll find
1,3 | select run select using on best after error gcc linux bash new run index run django index
3 | using command column sql using run why table
1,4 | best apt ajax command data chmod data find path apt path
0,1,5 | exe apt registry exe to merge problem studio command does a all branch cron grep clone
4 | is react ajax all tuple working find json
1 | the linux best to make my with change
5 | browser branch pip user open file path make
1 | not decorator the makefile all is open linux
0,1,5 | the clone grep ubuntu run checkout using new data user error windows ubuntu file
1,3 | bash node on how new transaction find when column cannot with
1 | linux bash file way new error command all
1 | kernel from why apt with in schema
3 | on the when index row cannot callback select msi
0,1 | get apt explorer on after working browser grep after
3 | my open cannot user get row program why cannot column new
0,4 | browser windows dom after all my callback clone does registry
4,5 | clone is why merge make a jquery remote does run decorator when
0 | way set path error is registry msi all exe does exe
4 | all cannot jquery dom traceback jquery problem way using
2,4 | list a pandas powershell after does how not windows javascript
2,5 | branch the run rebase tuple decorator makefile with problem the from does not cannot join
0,1 | best bash exe systemd ssh how does grep all all from from on ntfs windows
1 | program linux after open problem does
0,5 | cmd run json user program in registry branch list powershell is program a a dict
2 | python run path how grep dict open does
0,5 | import in dll windows working error using branch way make command new
0,4,5 | jquery after when apt push merge working after exe mysql set
4 | on on npm change react all to from
2 | run when virtualenv in after event virtualenv cannot program set in numpy when
3 | from find to is problem sql column path file bash
2,3 | row with on json program dict sql get working join command is
4 | on react does on when working
2 | event traceback not best django all traceback find best problem all the
5 | a systemd git error from file way virtualenv branch on stash
0 | all in using transaction to error change registry find
2,4 | merge using when on best pip change python decorator ajax
4 | way javascript file jquery why problem javascript after pip best
4 | list javascript ajax in is run javascript set working
2 | way on my to dict transaction in program
0 | get apt problem windows command is a to
0,2,4 | when pip push numpy winapi npm path python set list not to make open msi
2 | dict in change error using browser change change make numpy best
0,2,5 | problem react a list git flask python when commit rebase batch numpy user python why program make
0,1,5 | push program set rebase not after program change sudo batch grep make
1 | path path get change find make problem chmod change cron linux
2 | pip select data pip not pandas table why change how
1 | apt new does my using after user error
2 | does command django my new get a the tuple file
0,5 | cannot data working in ubuntu exe change program my cannot tuple all commit windows winapi
0 | using list in ajax user make find powershell file
3 | sql all working set when to way sql to
